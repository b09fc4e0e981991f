import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { FeedSweep } from './feed-sweep';
import { LiveFeedController } from './live-feed.controller';

@Module({ imports: [AccountsModule], controllers: [LiveFeedController], providers: [FeedSweep] })
export class LiveFeedModule {}
