import { spawnSync } from 'node:child_process';
import { BIN } from '#test/support/product';

function startOn({ node = '24.11.0', platform = 'linux', arch = 'x64' }) {
  const script = `
    Object.defineProperty(process.versions, 'node', { value: '${node}' });
    Object.defineProperties(process, { platform: { value: '${platform}' }, arch: { value: '${arch}' } });
    require(${JSON.stringify(BIN.replace('termwise.js', 'check-machine.js'))});`;
  return spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' });
}

it.each(['20.18.3', '21.7.0', '22.11.0', '23.6.0', '24.10.0'])('refuses Node %s', (node) => {
  expect(startOn({ node })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('^22.13.0'),
  });
});

it.each(['20.19.0', '22.13.0', '24.11.0', '26.0.0'])('takes Node %s', (node) => {
  expect(startOn({ node }).status).toBe(0);
});

it('says that Windows on ARM has no database', () => {
  expect(startOn({ platform: 'win32', arch: 'arm64' }).stderr).toContain('Windows on ARM');
});
