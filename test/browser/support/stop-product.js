module.exports = () => globalThis.sharedProduct?.stop();
