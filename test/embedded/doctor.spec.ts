import { runCli, startProduct } from '#test/support/product';
import { startModel } from '#test/support/test-model';

it('checks the model that was connected at run time, beside the running server', async () => {
  const [model, product] = await Promise.all([startModel(), startProduct()]);
  try {
    const admin = await product.signUp();
    const choice = { base_url: model.settings.OPENAI_BASE_URL, model: 'chosen' };
    await admin.ok('PUT', '/admin/model', choice);
    const env = { ...product.env, ...model.settings };

    const { code, stdout } = await runCli(['doctor'], { env });

    expect(stdout).toMatch(/^ok +database +SQLite in /);
    expect(stdout).toMatch(/^ok +model name +chosen$/m);
    expect(stdout).toMatch(/^failed +tool call +chosen answered, but called no tool/m);
    expect(code).toBe(1);
  } finally {
    model.stop();
    await product.stop();
  }
});
