// One server for all the files that need none of their own.
const { startProduct } = require('../../support/product');

module.exports = async () => {
  globalThis.sharedProduct = await startProduct({ OUTBOUND_ALLOWED_HOSTS: '127.0.0.1' });
  process.env.SHARED_ORIGIN = globalThis.sharedProduct.origin;
  // The first account is the administrator, which no test's student should be by chance.
  await globalThis.sharedProduct.signUp();
};
