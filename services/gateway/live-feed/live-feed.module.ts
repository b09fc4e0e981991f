import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { LiveFeedController } from './live-feed.controller';

@Module({ imports: [AccountsModule], controllers: [LiveFeedController] })
export class LiveFeedModule {}
