import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { dirname, join } from 'node:path';
import { serveWebApp } from './serve-web-app';

@Module({})
export class WebModule implements NestModule {
  constructor(private readonly host: HttpAdapterHost) {}

  // Mounted on the adapter, since Nest's own middleware would get the API's prefix.
  configure(): void {
    const folder = join(dirname(require.resolve('#package')), 'dist', 'web');
    this.host.httpAdapter.use(serveWebApp(folder));
  }
}
