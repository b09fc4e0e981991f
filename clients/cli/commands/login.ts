import { hostname } from 'node:os';
import { Command } from 'commander';

interface LoginOptions {
  url: string;
  register?: true;
}

async function logIn(username: string, { url, register }: LoginOptions): Promise<void> {
  const { clientFor, storeLogin } = await import('../connection');
  const { openPrompter, print } = await import('../terminal');
  const client = clientFor({ url, token: '' });
  const prompter = openPrompter();
  const password = (await prompter.ask('Password: ', { hidden: true })) ?? '';
  prompter.close();

  if (register) await client.post('/user/register', { username, password });
  await client.signIn(username, password);
  // An API token needs no renewing, so scripts that run side by side cannot end each other's session.
  const { id, token } = await client.post('/user/api-tokens', { name: `CLI on ${hostname()}` });
  await client.signOut();
  storeLogin({ url, token, tokenId: id });
  print(`Signed in to ${url} as ${username}.`);
}

async function logOut(): Promise<void> {
  const { clientFor, storedLogin, storeLogin } = await import('../connection');
  const login = storedLogin();
  storeLogin(undefined);
  if (login?.tokenId) await clientFor(login).delete('/user/api-tokens', { id: login.tokenId });
  console.log('Signed out.');
}

export const loginCommand = new Command('login')
  .description('sign in, and keep an API token for the other commands')
  .argument('<username>')
  .option('--url <url>', 'the server', process.env.TERMWISE_URL ?? 'http://127.0.0.1:8080')
  .option('--register', 'create the account first')
  .addHelpText('after', '\nExample:\n  termwise login mei --url https://study.example.org')
  .action(logIn);

export const logoutCommand = new Command('logout')
  .description('revoke and forget that token')
  .action(logOut);
