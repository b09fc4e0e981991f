export interface paths {
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["HealthController_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create an account */
        post: operations["AccountsController_register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in */
        post: operations["AccountsController_login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/refresh-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Trade a refresh token for a new pair */
        post: operations["AccountsController_refresh"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End this session */
        post: operations["AccountsController_logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the signed-in user */
        get: operations["AccountsController_me"];
        put?: never;
        post?: never;
        /** Erase the account and all its data */
        delete: operations["UserDataController_erase"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change the password, which ends every session and starts a new one */
        put: operations["AccountsController_changePassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/api-tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the personal API tokens */
        get: operations["ApiTokensController_list"];
        put?: never;
        /** Create an API token, which is shown this once */
        post: operations["ApiTokensController_create"];
        /** Revoke an API token */
        delete: operations["ApiTokensController_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export all of the user's data */
        get: operations["UserDataController_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Import an export into an account that is still empty */
        post: operations["UserDataController_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/monitor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the services' health and model use; system-wide for an administrator */
        get: operations["MonitorController_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/course/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check one course */
        post: operations["CoursesController_validate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/course/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add courses, all or none */
        post: operations["CoursesController_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/course/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a term's courses with their lessons */
        get: operations["CoursesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/course": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a course */
        put: operations["CoursesController_change"];
        post?: never;
        /** Delete a course */
        delete: operations["CoursesController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/course/lesson": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Cancel, move or restore one lesson */
        put: operations["CoursesController_changeLesson"];
        post?: never;
        /** Cancel one lesson */
        delete: operations["CoursesController_cancelLesson"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/term": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a term */
        get: operations["TermController_get"];
        /** Change a term */
        put: operations["TermController_change"];
        /** Add a term and make it the current one */
        post: operations["TermController_open"];
        /** Delete a term with its courses */
        delete: operations["TermController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/term/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the terms */
        get: operations["TermController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/term/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Choose the current term */
        put: operations["TermController_select"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/term/day": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Make a date a day off, a make-up day or an ordinary day */
        put: operations["TermController_setDay"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/today": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show today */
        get: operations["ScheduleController_today"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/week": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show one week */
        get: operations["ScheduleController_week"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/agenda": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the lessons, study items and events of a range of dates */
        get: operations["ScheduleController_agenda"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what is on now or next; status 10002 if nothing is */
        get: operations["ScheduleController_current"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/recent-completed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the study blocks that have ended, newest first */
        get: operations["ScheduleController_pastBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete lessons and study blocks, all or none */
        delete: operations["ScheduleController_deleteBlocks"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/undo-task-item": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a study block, or a lesson's guests, off the calendar */
        delete: operations["ScheduleController_clearBlock"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a task class with its items */
        post: operations["TaskClassesController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the task classes */
        get: operations["TaskClassesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/get": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a task class with its items */
        get: operations["TaskClassesController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/update": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace a task class; the items that stay keep their ids and places */
        put: operations["TaskClassesController_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/delete-class": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a task class with its items */
        delete: operations["TaskClassesController_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/delete-item": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete an item */
        delete: operations["TaskClassesController_deleteItem"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/insert-into-schedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Place one item */
        post: operations["PlacementsController_place"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/apply-batch-into-schedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Place several items of a class, all or none */
        put: operations["PlacementsController_placeBatch"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/move-item": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Move an item, or place it if it has no place yet */
        put: operations["PlacementsController_move"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/unplace-item": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take an item off the calendar */
        delete: operations["PlacementsController_unplace"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["ChatController_chat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["ChatController_resume"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop the run that is under way, or drop a pending confirmation */
        post: operations["ChatController_cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/conversation-meta": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a conversation's title, size and status */
        get: operations["ConversationsController_meta"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/conversation-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List conversations, latest message first */
        get: operations["ConversationsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/conversation-history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a conversation's last 1,200 messages, oldest first */
        get: operations["ConversationsController_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/conversation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Rename, archive or bring back a conversation */
        put: operations["ConversationsController_change"];
        post?: never;
        /** Delete a conversation, and cancel its run */
        delete: operations["ConversationsController_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/model": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show which model answers; its key is never shown */
        get: operations["ModelSetupController_show"];
        /** Connect a model, in place of the one that the settings name */
        put: operations["ModelSetupController_set"];
        post?: never;
        /** Go back to the model that the settings name, if any */
        delete: operations["ModelSetupController_clear"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/model/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have the given model, or the one in use, call a tool */
        post: operations["ModelSetupController_test"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/schedule-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a conversation's draft */
        get: operations["DraftsController_preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save the draft to the calendar, all or nothing */
        post: operations["DraftsController_save"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a to-do */
        post: operations["TodosController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task/get": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the to-dos; status 10001 if there are none */
        get: operations["TodosController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task/update": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit a to-do */
        put: operations["TodosController_update"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a to-do */
        delete: operations["TodosController_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task/complete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Complete a to-do */
        put: operations["TodosController_complete"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task/undo-complete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Open a completed to-do again */
        put: operations["TodosController_reopen"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the changes to the schedule, newest first */
        get: operations["HistoryController_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reverse a change as one step */
        post: operations["HistoryController_undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/redo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an undone change again */
        post: operations["HistoryController_redo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a stream of events, as they were published */
        get: operations["HistoryController_log"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/calendar/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List calendar events, a series as one */
        get: operations["CalendarEventsController_list"];
        /** Change a calendar event, or one occurrence of it */
        put: operations["CalendarEventsController_change"];
        /** Add a calendar event with its reminders */
        post: operations["CalendarEventsController_add"];
        /** Delete a calendar event, or one occurrence of it */
        delete: operations["CalendarEventsController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/calendar/occurrences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the occurrences that start in a range */
        get: operations["CalendarEventsController_listOccurrences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/context-stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a conversation's token use and compactions */
        get: operations["ContextStatsController_stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what is remembered, newest first */
        get: operations["MemoryController_list"];
        put?: never;
        post?: never;
        /** Forget everything */
        delete: operations["MemoryController_clear"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Turn memory on or off */
        put: operations["MemoryController_switch"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a remembered item */
        put: operations["MemoryController_edit"];
        /** Remember something */
        post: operations["MemoryController_add"];
        /** Forget an item */
        delete: operations["MemoryController_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/accept-rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make standing rules of those that an item offers */
        post: operations["MemoryController_acceptRules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        RegisterDto: {
            username: string;
            password: string;
            phone_number?: string;
        };
        LoginDto: {
            username: string;
            password: string;
        };
        RefreshDto: {
            old_refresh_token: string;
        };
        ChangePasswordDto: {
            old_password: string;
            new_password: string;
        };
        PasswordDto: {
            password: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    HealthController_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    AccountsController_register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegisterDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                        };
                    };
                };
            };
        };
    };
    AccountsController_login: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LoginDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            access_token: string;
                            refresh_token: string;
                        };
                    };
                };
            };
        };
    };
    AccountsController_refresh: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RefreshDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            access_token: string;
                            refresh_token: string;
                        };
                    };
                };
            };
        };
    };
    AccountsController_logout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    AccountsController_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            username: string;
                            phone_number: string | null;
                            is_admin: boolean;
                            /** Format: date-time */
                            created_at: string;
                        };
                    };
                };
            };
        };
    };
    UserDataController_erase: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    AccountsController_changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangePasswordDto"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            access_token: string;
                            refresh_token: string;
                        };
                    };
                };
            };
        };
    };
    ApiTokensController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            tokens: {
                                id: string;
                                name: string;
                                /** Format: date-time */
                                created_at: string;
                            }[];
                        };
                    };
                };
            };
        };
    };
    ApiTokensController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: string;
                            name: string;
                            /** Format: date-time */
                            created_at: string;
                            token: string;
                        };
                    };
                };
            };
        };
    };
    ApiTokensController_revoke: {
        parameters: {
            query: {
                id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    UserDataController_export: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @enum {string} */
                            format: "termwise-export";
                            /** @enum {number} */
                            version: 1;
                            /** Format: date-time */
                            exported_at: string;
                            account: {
                                [key: string]: unknown;
                            };
                            services: {
                                [key: string]: {
                                    streams: {
                                        kind: string;
                                        key?: string;
                                        events: {
                                            /** @enum {string} */
                                            specversion: "1.0";
                                            /** @description Unique per event; the same when an event is delivered again. */
                                            id: string;
                                            /** @description The service that wrote the event. */
                                            source: string;
                                            type: string;
                                            /** @description The stream. */
                                            subject: string;
                                            /** Format: date-time */
                                            time: string;
                                            /** @enum {string} */
                                            datacontenttype: "application/json";
                                            /** @description The version of this type's `data`. */
                                            schemaversion: number;
                                            /** @description The position in the stream: 1, 2, 3… with no gap. */
                                            streamseq: number;
                                            userid: number;
                                            /** @enum {string} */
                                            actor: "user" | "agent" | "timer" | "subscription" | "system";
                                            /** @description Shared by the events of one command. */
                                            commandid: string;
                                            commandname: string;
                                            /** @description The `streamseq` of the command's last event. */
                                            commandend: number;
                                            traceparent?: string;
                                            data: {
                                                [key: string]: unknown;
                                            };
                                        }[];
                                    }[];
                                    records: {
                                        [key: string]: unknown;
                                    };
                                };
                            };
                        };
                    };
                };
            };
        };
    };
    UserDataController_import: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            events: number;
                        };
                    };
                };
            };
        };
    };
    MonitorController_show: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @enum {string} */
                            scope: "user" | "system";
                            services: {
                                /** @enum {string} */
                                name: "gateway" | "schedule" | "agent-executor" | "compaction";
                                healthy: boolean;
                                status?: {
                                    queues: {
                                        name: string;
                                        waiting: number;
                                        running: number;
                                    }[];
                                    outbox_age_ms: number;
                                    consumer_lag: number | null;
                                };
                            }[];
                            model: {
                                calls: number;
                                mean_latency_ms: number | null;
                                prompt_tokens: number;
                                completion_tokens: number;
                                window_hours: number;
                            } | null;
                        };
                    };
                };
            };
        };
    };
    CoursesController_validate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    course_name: string;
                    location?: string | null;
                    is_allow_tasks?: boolean | null;
                    arrangements: {
                        start_week: number;
                        end_week: number;
                        day_of_week: number;
                        start_section: number;
                        end_section: number;
                        week_type?: string | null;
                    }[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    CoursesController_import: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    courses: {
                        course_name: string;
                        location?: string | null;
                        is_allow_tasks?: boolean | null;
                        arrangements: {
                            start_week: number;
                            end_week: number;
                            day_of_week: number;
                            start_section: number;
                            end_section: number;
                            week_type?: string | null;
                        }[];
                    }[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    CoursesController_list: {
        parameters: {
            query?: {
                term_id?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            courses: {
                                id: number;
                                term_id: number;
                                course_name: string;
                                teacher: string;
                                is_allow_tasks: boolean;
                                is_imported: boolean;
                                lessons: {
                                    event_id: number;
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    end_time: string;
                                    location: string;
                                    /** @enum {string} */
                                    status: "held" | "moved" | "made_up" | "day_off" | "cancelled";
                                    is_edited: boolean;
                                }[];
                            }[];
                        };
                    };
                };
            };
        };
    };
    CoursesController_change: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    course_id: number;
                    course_name?: string;
                    is_allow_tasks?: boolean;
                    /** @description For every lesson. */
                    location?: string;
                    /** @description Replaces the times. Lessons that stay keep their ids. */
                    arrangements?: {
                        start_week: number;
                        end_week: number;
                        day_of_week: number;
                        start_section: number;
                        end_section: number;
                        week_type?: string | null;
                    }[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            term_id: number;
                            course_name: string;
                            teacher: string;
                            is_allow_tasks: boolean;
                            is_imported: boolean;
                            lessons: {
                                event_id: number;
                                /** Format: date */
                                date: string;
                                week: number;
                                day_of_week: number;
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                end_time: string;
                                location: string;
                                /** @enum {string} */
                                status: "held" | "moved" | "made_up" | "day_off" | "cancelled";
                                is_edited: boolean;
                            }[];
                            displaced: {
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                                start_section: number;
                                end_section: number;
                            }[];
                        };
                    };
                };
            };
        };
    };
    CoursesController_remove: {
        parameters: {
            query: {
                course_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            displaced: {
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                                start_section: number;
                                end_section: number;
                            }[];
                        };
                    };
                };
            };
        };
    };
    CoursesController_changeLesson: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    event_id: number;
                    /** @description First drops the student's earlier changes to it. */
                    restore?: boolean;
                    cancelled?: boolean;
                    /** Format: date */
                    date?: string;
                    start_section?: number;
                    /** @description If absent, the lesson keeps its length. */
                    end_section?: number;
                    location?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            event_id: number;
                            /** Format: date */
                            date: string;
                            week: number;
                            day_of_week: number;
                            start_section: number;
                            end_section: number;
                            start_time: string;
                            end_time: string;
                            location: string;
                            /** @enum {string} */
                            status: "held" | "moved" | "made_up" | "day_off" | "cancelled";
                            is_edited: boolean;
                            course_id: number;
                            course_name: string;
                            /** @description The courses that it now overlaps. */
                            clashes: string[];
                            displaced: {
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                                start_section: number;
                                end_section: number;
                            }[];
                        };
                    };
                };
            };
        };
    };
    CoursesController_cancelLesson: {
        parameters: {
            query: {
                event_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            event_id: number;
                            /** Format: date */
                            date: string;
                            week: number;
                            day_of_week: number;
                            start_section: number;
                            end_section: number;
                            start_time: string;
                            end_time: string;
                            location: string;
                            /** @enum {string} */
                            status: "held" | "moved" | "made_up" | "day_off" | "cancelled";
                            is_edited: boolean;
                            course_id: number;
                            course_name: string;
                            /** @description The courses that it now overlaps. */
                            clashes: string[];
                            displaced: {
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                                start_section: number;
                                end_section: number;
                            }[];
                        };
                    };
                };
            };
        };
    };
    TermController_get: {
        parameters: {
            query?: {
                term_id?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            name: string;
                            /** Format: date */
                            start_date: string;
                            weeks: number;
                            time_zone: string;
                            sections: {
                                start: string;
                                end: string;
                            }[];
                            day_parts: (number)[][];
                            days_off: string[];
                            make_up_days: {
                                /** Format: date */
                                date: string;
                                follows: {
                                    week: number;
                                    day_of_week: number;
                                };
                            }[];
                            id: number;
                            /** Format: date */
                            end_date: string;
                        };
                    };
                };
            };
        };
    };
    TermController_change: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    /** Format: date */
                    start_date?: string;
                    weeks?: number;
                    time_zone?: string;
                    sections?: {
                        start: string;
                        end: string;
                    }[];
                    day_parts?: (number)[][];
                    days_off?: string[];
                    make_up_days?: {
                        /** Format: date */
                        date: string;
                        follows: {
                            week: number;
                            day_of_week: number;
                        };
                    }[];
                    /** @description In place of `sections`: one section per hour, such as from 8 to 22. */
                    hourly?: {
                        from: number;
                        to: number;
                    };
                    /** @description The current term if absent. */
                    term_id?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            name: string;
                            /** Format: date */
                            start_date: string;
                            weeks: number;
                            time_zone: string;
                            sections: {
                                start: string;
                                end: string;
                            }[];
                            day_parts: (number)[][];
                            days_off: string[];
                            make_up_days: {
                                /** Format: date */
                                date: string;
                                follows: {
                                    week: number;
                                    day_of_week: number;
                                };
                            }[];
                            id: number;
                            /** Format: date */
                            end_date: string;
                            displaced: {
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                                start_section: number;
                                end_section: number;
                            }[];
                        };
                    };
                };
            };
        };
    };
    TermController_open: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    /** Format: date */
                    start_date: string;
                    weeks?: number;
                    time_zone?: string;
                    sections?: {
                        start: string;
                        end: string;
                    }[];
                    day_parts?: (number)[][];
                    days_off?: string[];
                    make_up_days?: {
                        /** Format: date */
                        date: string;
                        follows: {
                            week: number;
                            day_of_week: number;
                        };
                    }[];
                    /** @description In place of `sections`: one section per hour, such as from 8 to 22. */
                    hourly?: {
                        from: number;
                        to: number;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            name: string;
                            /** Format: date */
                            start_date: string;
                            weeks: number;
                            time_zone: string;
                            sections: {
                                start: string;
                                end: string;
                            }[];
                            day_parts: (number)[][];
                            days_off: string[];
                            make_up_days: {
                                /** Format: date */
                                date: string;
                                follows: {
                                    week: number;
                                    day_of_week: number;
                                };
                            }[];
                            id: number;
                            /** Format: date */
                            end_date: string;
                        };
                    };
                };
            };
        };
    };
    TermController_remove: {
        parameters: {
            query: {
                term_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            displaced: {
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                                start_section: number;
                                end_section: number;
                            }[];
                        };
                    };
                };
            };
        };
    };
    TermController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            current_term_id: number;
                            terms: {
                                name: string;
                                /** Format: date */
                                start_date: string;
                                weeks: number;
                                time_zone: string;
                                sections: {
                                    start: string;
                                    end: string;
                                }[];
                                day_parts: (number)[][];
                                days_off: string[];
                                make_up_days: {
                                    /** Format: date */
                                    date: string;
                                    follows: {
                                        week: number;
                                        day_of_week: number;
                                    };
                                }[];
                                id: number;
                                /** Format: date */
                                end_date: string;
                            }[];
                        };
                    };
                };
            };
        };
    };
    TermController_select: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    term_id: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            name: string;
                            /** Format: date */
                            start_date: string;
                            weeks: number;
                            time_zone: string;
                            sections: {
                                start: string;
                                end: string;
                            }[];
                            day_parts: (number)[][];
                            days_off: string[];
                            make_up_days: {
                                /** Format: date */
                                date: string;
                                follows: {
                                    week: number;
                                    day_of_week: number;
                                };
                            }[];
                            id: number;
                            /** Format: date */
                            end_date: string;
                        };
                    };
                };
            };
        };
    };
    TermController_setDay: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date */
                    date: string;
                    /** @enum {string} */
                    kind: "normal" | "off" | "make_up";
                    /** @description For `make_up`: whose lessons are held. */
                    follows?: {
                        week: number;
                        day_of_week: number;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            name: string;
                            /** Format: date */
                            start_date: string;
                            weeks: number;
                            time_zone: string;
                            sections: {
                                start: string;
                                end: string;
                            }[];
                            day_parts: (number)[][];
                            days_off: string[];
                            make_up_days: {
                                /** Format: date */
                                date: string;
                                follows: {
                                    week: number;
                                    day_of_week: number;
                                };
                            }[];
                            id: number;
                            /** Format: date */
                            end_date: string;
                            displaced: {
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                                start_section: number;
                                end_section: number;
                            }[];
                        };
                    };
                };
            };
        };
    };
    ScheduleController_today: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            day_of_week: number;
                            week: number;
                            events: {
                                id: number;
                                order: number;
                                name: string;
                                start_time: string;
                                end_time: string;
                                location: string;
                                /** @enum {string} */
                                type: "course" | "task" | "empty";
                                span: number;
                                embedded_task_info: {
                                    id: number;
                                    name: string;
                                    type: string;
                                };
                                embedded_tasks?: {
                                    id: number;
                                    name: string;
                                    type: string;
                                }[];
                                clashes?: {
                                    id: number;
                                    name: string;
                                    location: string;
                                    start_time: string;
                                    end_time: string;
                                }[];
                            }[];
                        }[];
                    };
                };
            };
        };
    };
    ScheduleController_week: {
        parameters: {
            query: {
                week: number;
                as_of?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            week: number;
                            events: {
                                id: number;
                                order: number;
                                day_of_week: number;
                                name: string;
                                start_time: string;
                                end_time: string;
                                location: string;
                                /** @enum {string} */
                                type: "course" | "task" | "empty";
                                span: number;
                                /** @enum {string} */
                                status: "" | "normal" | "suggested";
                                embedded_task_info: {
                                    id: number;
                                    name: string;
                                    type: string;
                                };
                                embedded_tasks?: {
                                    id: number;
                                    name: string;
                                    type: string;
                                }[];
                                clashes?: {
                                    id: number;
                                    name: string;
                                    location: string;
                                    start_time: string;
                                    end_time: string;
                                }[];
                            }[];
                        };
                    };
                };
            };
        };
    };
    ScheduleController_agenda: {
        parameters: {
            query: {
                from: string;
                to: string;
                as_of?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** Format: date */
                            today: string;
                            current_term_id: number;
                            terms: {
                                id: number;
                                /** Format: date */
                                start_date: string;
                                weeks: number;
                                time_zone: string;
                                sections: {
                                    start: string;
                                    end: string;
                                }[];
                                day_parts: (number)[][];
                            }[];
                            days: {
                                /** Format: date */
                                date: string;
                                day_of_week: number;
                                /** @description `null` outside every term, as is `week`. */
                                term_id: number | null;
                                week: number | null;
                                day_off: boolean;
                                /** @description On a make-up day, the teaching day whose lessons are held. */
                                follows: {
                                    week: number;
                                    day_of_week: number;
                                } | null;
                                lessons: {
                                    event_id: number;
                                    name: string;
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    end_time: string;
                                    course_id: number;
                                    location: string;
                                    embeddable: boolean;
                                }[];
                                items: {
                                    event_id: number;
                                    name: string;
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    end_time: string;
                                    task_item_id: number;
                                    task_class_id: number;
                                    class_name: string;
                                    order: number;
                                    duration: number;
                                    /** @enum {string} */
                                    progress: "open" | "done" | "missed";
                                    host_event_id: number | null;
                                }[];
                                /** @description Calendar events, as the sections that they block. */
                                events: {
                                    event_id: number;
                                    name: string;
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    end_time: string;
                                }[];
                            }[];
                            unplaced: {
                                task_item_id: number;
                                task_class_id: number;
                                class_name: string;
                                name: string;
                                order: number;
                                duration: number;
                                /** @enum {string} */
                                progress: "open" | "done" | "missed";
                            }[];
                        };
                    };
                };
            };
        };
    };
    ScheduleController_current: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data?: {
                            id: number;
                            name: string;
                            location: string;
                            /** @enum {string} */
                            type: "course" | "task";
                            /** @enum {string} */
                            time_status: "ongoing" | "upcoming";
                            /** Format: date-time */
                            start_time: string;
                            /** Format: date-time */
                            end_time: string;
                        };
                    };
                };
            };
        };
    };
    ScheduleController_pastBlocks: {
        parameters: {
            query: {
                index: number;
                limit: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            events: {
                                id: number;
                                name: string;
                                /** @enum {string} */
                                type: "task" | "embedded_task";
                                /** @description `YYYY-MM-DD HH:mm:ss` in the term's zone. */
                                completed_time: string;
                            }[];
                        };
                    };
                };
            };
        };
    };
    ScheduleController_deleteBlocks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description An event id. */
                    id: number;
                    delete_course?: boolean | null;
                    delete_embedded_task?: boolean | null;
                }[];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    ScheduleController_clearBlock: {
        parameters: {
            query: {
                event_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    TaskClassesController_add: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** Format: date */
                    start_date: string;
                    /** Format: date */
                    end_date: string;
                    /** @enum {string} */
                    mode: "auto" | "manual";
                    config: {
                        total_slots: number;
                        allow_filler_course?: boolean | null;
                        /** @enum {string} */
                        strategy: "steady" | "rapid";
                        excluded_slots?: number[] | null;
                    };
                    items?: {
                        /** @description In an update, the item that this one is. */
                        id?: number | null;
                        order?: number | null;
                        content: string;
                        duration?: number | null;
                        embedded_time?: {
                            week: number;
                            day_of_week: number;
                            section_from: number;
                            section_to: number;
                        } | null;
                    }[] | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            item_ids: number[];
                        };
                    };
                };
            };
        };
    };
    TaskClassesController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            task_classes: {
                                id: number;
                                name: string;
                                /** @enum {string} */
                                mode: "auto" | "manual";
                                /** @enum {string} */
                                strategy: "steady" | "rapid";
                                /** Format: date-time */
                                start_date: string;
                                /** Format: date-time */
                                end_date: string;
                                total_slots: number;
                            }[] | null;
                        };
                    };
                };
            };
        };
    };
    TaskClassesController_get: {
        parameters: {
            query: {
                task_class_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            name: string;
                            /** Format: date */
                            start_date: string;
                            /** Format: date */
                            end_date: string;
                            /** @enum {string} */
                            mode: "auto" | "manual";
                            config: {
                                total_slots: number;
                                allow_filler_course?: boolean | null;
                                /** @enum {string} */
                                strategy: "steady" | "rapid";
                                excluded_slots?: number[] | null;
                            };
                            items: {
                                id: number;
                                order: number;
                                content: string;
                                duration: number;
                                embedded_time: {
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                } | null;
                            }[];
                        };
                    };
                };
            };
        };
    };
    TaskClassesController_update: {
        parameters: {
            query: {
                task_class_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** Format: date */
                    start_date: string;
                    /** Format: date */
                    end_date: string;
                    /** @enum {string} */
                    mode: "auto" | "manual";
                    config: {
                        total_slots: number;
                        allow_filler_course?: boolean | null;
                        /** @enum {string} */
                        strategy: "steady" | "rapid";
                        excluded_slots?: number[] | null;
                    };
                    items?: {
                        /** @description In an update, the item that this one is. */
                        id?: number | null;
                        order?: number | null;
                        content: string;
                        duration?: number | null;
                        embedded_time?: {
                            week: number;
                            day_of_week: number;
                            section_from: number;
                            section_to: number;
                        } | null;
                    }[] | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    TaskClassesController_delete: {
        parameters: {
            query: {
                task_class_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    TaskClassesController_deleteItem: {
        parameters: {
            query: {
                task_item_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    PlacementsController_place: {
        parameters: {
            query: {
                task_item_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    week: number;
                    day_of_week: number;
                    start_section: number;
                    end_section: number;
                    /** @description The host lesson's event id; 0 or absent for free time. */
                    embed_course_event_id?: number | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    PlacementsController_placeBatch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_class_id: number;
                    items: {
                        week: number;
                        day_of_week: number;
                        start_section: number;
                        end_section: number;
                        /** @description The host lesson's event id; 0 or absent for free time. */
                        embed_course_event_id?: number | null;
                        task_item_id: number;
                    }[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    PlacementsController_move: {
        parameters: {
            query: {
                task_item_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date */
                    date?: string;
                    week?: number;
                    day_of_week?: number;
                    start_section: number;
                    /** @description Without it the item keeps its length. */
                    end_section?: number;
                    /** @description The host lesson's event id; 0 or absent for free time. */
                    embed_course_event_id?: number | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    PlacementsController_unplace: {
        parameters: {
            query: {
                task_item_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    ChatController_chat: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description At most 20000 characters. */
                    message: string;
                    conversation_id?: (string | "") | null;
                    model?: string | null;
                    thinking?: (boolean | string) | null;
                    extra?: {
                        task_class_ids?: (number | string)[] | null;
                        /** @enum {string|null} */
                        confirm_action?: "accept" | "reject" | "" | null;
                        resume?: {
                            interaction_id?: string | null;
                            type?: string | null;
                            /** @enum {string|null} */
                            action?: "approve" | "accept" | "reject" | "cancel" | "reply" | "resume" | null;
                        } | null;
                        always_execute?: boolean | null;
                        request_mode?: string | null;
                        retry_from_user_message_id?: (number | string) | null;
                        retry_from_assistant_message_id?: (number | string) | null;
                        retry_group_id?: (string | "") | null;
                    } | null;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    ChatController_resume: {
        parameters: {
            query: {
                conversation_id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    ChatController_cancel: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    conversation_id: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    ConversationsController_meta: {
        parameters: {
            query: {
                conversation_id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            conversation_id: string;
                            title: string;
                            has_title: boolean;
                            message_count: number;
                            /** Format: date-time */
                            last_message_at?: string;
                            /** Format: date-time */
                            created_at: string;
                            /** @enum {string} */
                            status: "active" | "archived";
                            /** @description A run is under way; `GET /agent/stream` follows it. */
                            is_running: boolean;
                        };
                    };
                };
            };
        };
    };
    ConversationsController_list: {
        parameters: {
            query?: {
                page?: number;
                page_size?: number;
                limit?: number;
                status?: "active" | "archived";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            list: {
                                conversation_id: string;
                                title: string;
                                has_title: boolean;
                                message_count: number;
                                /** Format: date-time */
                                last_message_at?: string;
                                /** Format: date-time */
                                created_at: string;
                                /** @enum {string} */
                                status: "active" | "archived";
                                /** @description A run is under way; `GET /agent/stream` follows it. */
                                is_running: boolean;
                            }[];
                            page: number;
                            page_size: number;
                            limit: number;
                            total: number;
                            has_more: boolean;
                        };
                    };
                };
            };
        };
    };
    ConversationsController_history: {
        parameters: {
            query: {
                conversation_id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            /** @enum {string} */
                            role: "user" | "assistant";
                            content: string;
                            /** Format: date-time */
                            created_at: string;
                            retry_group_id: string | null;
                            retry_index: number | null;
                            retry_total: number | null;
                            reasoning_content?: string;
                            reasoning_duration_seconds?: number;
                            /** @description The model's name. */
                            answered_by?: string;
                            /** @enum {string} */
                            outcome?: "completed" | "paused" | "exhausted" | "cancelled" | "failed";
                            error?: {
                                message: string;
                                code?: string;
                            };
                            receipt?: {
                                saved: boolean;
                                summary: string;
                                changes: {
                                    task_item_id: number;
                                    name: string;
                                    from: {
                                        /** Format: date */
                                        date: string;
                                        week: number;
                                        day_of_week: number;
                                        section_from: number;
                                        section_to: number;
                                    } | null;
                                    to: {
                                        /** Format: date */
                                        date: string;
                                        week: number;
                                        day_of_week: number;
                                        section_from: number;
                                        section_to: number;
                                    } | null;
                                }[];
                                /** @description What found no place, and the ways out. */
                                unfit?: {
                                    task_item_id: number;
                                    name: string;
                                    stays: boolean;
                                    /** @enum {string} */
                                    verdict: "impossible" | "not_found";
                                    reason: string;
                                    in_the_way: {
                                        /** @enum {string} */
                                        kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks";
                                        text: string;
                                    }[];
                                    ways_out: {
                                        text: string;
                                        gain: number;
                                        request: {
                                            rules?: ({
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                }[];
                                                /** @enum {string} */
                                                kind: "avoid";
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                }[];
                                                /** @enum {string} */
                                                kind: "only";
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "between";
                                                /** Format: date */
                                                from?: string;
                                                /** Format: date */
                                                to?: string;
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "same_week";
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "pin";
                                                held?: {
                                                    /** Format: date */
                                                    date: string;
                                                    start_section: number;
                                                    task_id: number;
                                                }[];
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "daily_limit";
                                                max_items: number;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                }[];
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                /** @enum {string} */
                                                kind: "min_gap";
                                                days: number;
                                                /** @enum {boolean} */
                                                soft?: false;
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "any_order";
                                            })[];
                                            words?: string;
                                            task_class_ids?: number[];
                                            remember?: boolean;
                                            allow_unplace?: boolean;
                                            catch_up?: boolean;
                                            edit_rules?: {
                                                id: number;
                                                rule: ({
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    soft?: boolean;
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                    }[];
                                                    /** @enum {string} */
                                                    kind: "avoid";
                                                } | {
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    soft?: boolean;
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                    }[];
                                                    /** @enum {string} */
                                                    kind: "only";
                                                } | {
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    soft?: boolean;
                                                    /** @enum {string} */
                                                    kind: "between";
                                                    /** Format: date */
                                                    from?: string;
                                                    /** Format: date */
                                                    to?: string;
                                                } | {
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    soft?: boolean;
                                                    /** @enum {string} */
                                                    kind: "same_week";
                                                } | {
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    soft?: boolean;
                                                    /** @enum {string} */
                                                    kind: "pin";
                                                    held?: {
                                                        /** Format: date */
                                                        date: string;
                                                        start_section: number;
                                                        task_id: number;
                                                    }[];
                                                } | {
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    soft?: boolean;
                                                    /** @enum {string} */
                                                    kind: "daily_limit";
                                                    max_items: number;
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                    }[];
                                                } | {
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    /** @enum {string} */
                                                    kind: "min_gap";
                                                    days: number;
                                                    /** @enum {boolean} */
                                                    soft?: false;
                                                } | {
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    soft?: boolean;
                                                    /** @enum {string} */
                                                    kind: "any_order";
                                                }) | null;
                                                /** @enum {string} */
                                                scope: "standing" | "conversation";
                                            }[];
                                            edit_classes?: {
                                                task_class_id: number;
                                                /** Format: date */
                                                end_date?: string;
                                                allow_filler_course?: boolean;
                                                excluded_slots?: number[];
                                            }[];
                                        };
                                    }[];
                                }[];
                            };
                            confirm?: {
                                interaction_id: string;
                                /** @description It still waits for the user. */
                                pending: boolean;
                                /** @enum {string} */
                                type: "tool" | "plan" | "save";
                                title: string;
                                summary: string;
                            };
                            question?: {
                                interaction_id: string;
                                /** @description It still waits for the user. */
                                pending: boolean;
                                options: string[];
                            };
                        }[];
                    };
                };
            };
        };
    };
    ConversationsController_change: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    conversation_id: string;
                    title?: string;
                    /** @enum {string} */
                    status?: "active" | "archived";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            conversation_id: string;
                            title: string;
                            has_title: boolean;
                            message_count: number;
                            /** Format: date-time */
                            last_message_at?: string;
                            /** Format: date-time */
                            created_at: string;
                            /** @enum {string} */
                            status: "active" | "archived";
                            /** @description A run is under way; `GET /agent/stream` follows it. */
                            is_running: boolean;
                        };
                    };
                };
            };
        };
    };
    ConversationsController_delete: {
        parameters: {
            query: {
                conversation_id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    ModelSetupController_show: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @enum {string} */
                            source: "stored" | "settings" | "none";
                            can_change: boolean;
                            base_url?: string;
                            model?: string;
                            strategist_model?: string;
                            has_key: boolean;
                        };
                    };
                };
            };
        };
    };
    ModelSetupController_set: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uri */
                    base_url: string;
                    /** @description Without it, the present key is kept if the server stays the same. */
                    api_key?: string;
                    model: string;
                    strategist_model?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @enum {string} */
                            source: "stored" | "settings" | "none";
                            can_change: boolean;
                            base_url?: string;
                            model?: string;
                            strategist_model?: string;
                            has_key: boolean;
                        };
                    };
                };
            };
        };
    };
    ModelSetupController_clear: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @enum {string} */
                            source: "stored" | "settings" | "none";
                            can_change: boolean;
                            base_url?: string;
                            model?: string;
                            strategist_model?: string;
                            has_key: boolean;
                        };
                    };
                };
            };
        };
    };
    ModelSetupController_test: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uri */
                    base_url: string;
                    /** @description Without it, the present key is kept if the server stays the same. */
                    api_key?: string;
                    model: string;
                    strategist_model?: string;
                } | Record<string, never>;
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            ok: boolean;
                            message: string;
                            latency_ms: number;
                        };
                    };
                };
            };
        };
    };
    DraftsController_preview: {
        parameters: {
            query: {
                conversation_id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            conversation_id: string;
                            revision: number;
                            summary: string;
                            candidate_plans: unknown[];
                            hybrid_entries?: {
                                week: number;
                                day_of_week: number;
                                section_from: number;
                                section_to: number;
                                name: string;
                                /** @enum {string} */
                                type: "course" | "task";
                                /** @enum {string} */
                                status: "existing" | "suggested";
                                task_item_id?: number;
                                event_id?: number;
                                can_be_embedded?: boolean;
                                block_for_suggested?: boolean;
                            }[];
                            changes: {
                                task_item_id: number;
                                name: string;
                                from: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                } | null;
                            }[];
                            /** @description Why drafted changes are no longer possible. */
                            overtaken: string[];
                            /** Format: date-time */
                            generated_at: string;
                        };
                    };
                };
            };
        };
    };
    DraftsController_save: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    conversation_id: string;
                    revision?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            saved: boolean;
                            summary: string;
                            changes: {
                                task_item_id: number;
                                name: string;
                                from: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                } | null;
                            }[];
                            /** @description What found no place, and the ways out. */
                            unfit?: {
                                task_item_id: number;
                                name: string;
                                stays: boolean;
                                /** @enum {string} */
                                verdict: "impossible" | "not_found";
                                reason: string;
                                in_the_way: {
                                    /** @enum {string} */
                                    kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks";
                                    text: string;
                                }[];
                                ways_out: {
                                    text: string;
                                    gain: number;
                                    request: {
                                        rules?: ({
                                            task_class_ids?: number[];
                                            task_ids?: number[];
                                            except_task_class_ids?: number[];
                                            except_task_ids?: number[];
                                            soft?: boolean;
                                            days_of_week?: number[];
                                            weeks?: number[];
                                            dates?: string[];
                                            sections?: number[];
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                            }[];
                                            /** @enum {string} */
                                            kind: "avoid";
                                        } | {
                                            task_class_ids?: number[];
                                            task_ids?: number[];
                                            except_task_class_ids?: number[];
                                            except_task_ids?: number[];
                                            soft?: boolean;
                                            days_of_week?: number[];
                                            weeks?: number[];
                                            dates?: string[];
                                            sections?: number[];
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                            }[];
                                            /** @enum {string} */
                                            kind: "only";
                                        } | {
                                            task_class_ids?: number[];
                                            task_ids?: number[];
                                            except_task_class_ids?: number[];
                                            except_task_ids?: number[];
                                            soft?: boolean;
                                            /** @enum {string} */
                                            kind: "between";
                                            /** Format: date */
                                            from?: string;
                                            /** Format: date */
                                            to?: string;
                                        } | {
                                            task_class_ids?: number[];
                                            task_ids?: number[];
                                            except_task_class_ids?: number[];
                                            except_task_ids?: number[];
                                            soft?: boolean;
                                            /** @enum {string} */
                                            kind: "same_week";
                                        } | {
                                            task_class_ids?: number[];
                                            task_ids?: number[];
                                            except_task_class_ids?: number[];
                                            except_task_ids?: number[];
                                            soft?: boolean;
                                            /** @enum {string} */
                                            kind: "pin";
                                            held?: {
                                                /** Format: date */
                                                date: string;
                                                start_section: number;
                                                task_id: number;
                                            }[];
                                        } | {
                                            task_class_ids?: number[];
                                            task_ids?: number[];
                                            except_task_class_ids?: number[];
                                            except_task_ids?: number[];
                                            soft?: boolean;
                                            /** @enum {string} */
                                            kind: "daily_limit";
                                            max_items: number;
                                            days_of_week?: number[];
                                            weeks?: number[];
                                            dates?: string[];
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                            }[];
                                        } | {
                                            task_class_ids?: number[];
                                            task_ids?: number[];
                                            except_task_class_ids?: number[];
                                            except_task_ids?: number[];
                                            /** @enum {string} */
                                            kind: "min_gap";
                                            days: number;
                                            /** @enum {boolean} */
                                            soft?: false;
                                        } | {
                                            task_class_ids?: number[];
                                            task_ids?: number[];
                                            except_task_class_ids?: number[];
                                            except_task_ids?: number[];
                                            soft?: boolean;
                                            /** @enum {string} */
                                            kind: "any_order";
                                        })[];
                                        words?: string;
                                        task_class_ids?: number[];
                                        remember?: boolean;
                                        allow_unplace?: boolean;
                                        catch_up?: boolean;
                                        edit_rules?: {
                                            id: number;
                                            rule: ({
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                }[];
                                                /** @enum {string} */
                                                kind: "avoid";
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                }[];
                                                /** @enum {string} */
                                                kind: "only";
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "between";
                                                /** Format: date */
                                                from?: string;
                                                /** Format: date */
                                                to?: string;
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "same_week";
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "pin";
                                                held?: {
                                                    /** Format: date */
                                                    date: string;
                                                    start_section: number;
                                                    task_id: number;
                                                }[];
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "daily_limit";
                                                max_items: number;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                }[];
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                /** @enum {string} */
                                                kind: "min_gap";
                                                days: number;
                                                /** @enum {boolean} */
                                                soft?: false;
                                            } | {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                /** @enum {string} */
                                                kind: "any_order";
                                            }) | null;
                                            /** @enum {string} */
                                            scope: "standing" | "conversation";
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                    };
                                }[];
                            }[];
                        };
                    };
                };
            };
        };
    };
    TodosController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title: string;
                    /** @description The quadrant, from 1 to 4. */
                    priority_group: number;
                    /** Format: date-time */
                    deadline_at?: string | null;
                    /** Format: date-time */
                    urgency_threshold_at?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            user_id: number;
                            title: string;
                            /** @description 1 important and urgent, 2 important, 3 simple, 4 complex and unimportant. */
                            priority_group: number;
                            /** @enum {string} */
                            status: "incomplete" | "completed";
                            is_completed: boolean;
                            /** @description `YYYY-MM-DD HH:mm:ss` in the term's zone, or empty. */
                            deadline: string;
                            /** Format: date-time */
                            deadline_at: string | null;
                            /** Format: date-time */
                            urgency_threshold_at: string | null;
                            /** Format: date-time */
                            created_at: string;
                            /** Format: date-time */
                            completed_at: string | null;
                        };
                    };
                };
            };
        };
    };
    TodosController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data?: {
                            id: number;
                            user_id: number;
                            title: string;
                            /** @description 1 important and urgent, 2 important, 3 simple, 4 complex and unimportant. */
                            priority_group: number;
                            /** @enum {string} */
                            status: "incomplete" | "completed";
                            is_completed: boolean;
                            /** @description `YYYY-MM-DD HH:mm:ss` in the term's zone, or empty. */
                            deadline: string;
                            /** Format: date-time */
                            deadline_at: string | null;
                            /** Format: date-time */
                            urgency_threshold_at: string | null;
                            /** Format: date-time */
                            created_at: string;
                            /** Format: date-time */
                            completed_at: string | null;
                        }[];
                    };
                };
            };
        };
    };
    TodosController_update: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_id: number;
                    title?: string;
                    /** @description The quadrant, from 1 to 4. */
                    priority_group?: number;
                    /** Format: date-time */
                    deadline_at?: string | null;
                    /** Format: date-time */
                    urgency_threshold_at?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            user_id: number;
                            title: string;
                            /** @description 1 important and urgent, 2 important, 3 simple, 4 complex and unimportant. */
                            priority_group: number;
                            /** @enum {string} */
                            status: "incomplete" | "completed";
                            is_completed: boolean;
                            /** @description `YYYY-MM-DD HH:mm:ss` in the term's zone, or empty. */
                            deadline: string;
                            /** Format: date-time */
                            deadline_at: string | null;
                            /** Format: date-time */
                            urgency_threshold_at: string | null;
                            /** Format: date-time */
                            created_at: string;
                            /** Format: date-time */
                            completed_at: string | null;
                        };
                    };
                };
            };
        };
    };
    TodosController_delete: {
        parameters: {
            query: {
                task_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    TodosController_complete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_id: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            task_id: number;
                            /** @enum {boolean} */
                            is_completed: true;
                            already_completed: boolean;
                            /** @enum {string} */
                            status: "completed";
                        };
                    };
                };
            };
        };
    };
    TodosController_reopen: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_id: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            task_id: number;
                            /** @enum {boolean} */
                            is_completed: false;
                            /** @enum {string} */
                            status: "uncompleted";
                        };
                    };
                };
            };
        };
    };
    HistoryController_history: {
        parameters: {
            query?: {
                before?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Newest first. */
                            steps: {
                                /** @description The `streamseq` of the step's first event. */
                                id: number;
                                /** Format: date-time */
                                time: string;
                                /** @enum {string} */
                                actor: "user" | "agent" | "timer" | "subscription" | "system";
                                command: string;
                                summary: string;
                                /** @description The first few; `change_count` counts them all. */
                                changes: {
                                    /** @description Such as `course`, `item`, `placement` or `calendar_event`. */
                                    entity: string;
                                    id: number;
                                    name: string;
                                    /** @enum {string} */
                                    action: "added" | "changed" | "removed";
                                    /** @description A placement's slot or an item's progress, before. */
                                    from?: string;
                                    to?: string;
                                }[];
                                change_count: number;
                                /**
                                 * @description A `fixed` step cannot be undone.
                                 * @enum {string}
                                 */
                                status: "applied" | "undone" | "fixed";
                                /** @description The step that this one undid or redid. */
                                reverses: number | null;
                            }[];
                            next_before: number | null;
                            /** @description The step that an undo would reverse. */
                            next_undo: number | null;
                            next_redo: number | null;
                        };
                    };
                };
            };
        };
    };
    HistoryController_undo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The latest if absent. */
                    step_id?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            step: {
                                /** @description The `streamseq` of the step's first event. */
                                id: number;
                                /** Format: date-time */
                                time: string;
                                /** @enum {string} */
                                actor: "user" | "agent" | "timer" | "subscription" | "system";
                                command: string;
                                summary: string;
                                /** @description The first few; `change_count` counts them all. */
                                changes: {
                                    /** @description Such as `course`, `item`, `placement` or `calendar_event`. */
                                    entity: string;
                                    id: number;
                                    name: string;
                                    /** @enum {string} */
                                    action: "added" | "changed" | "removed";
                                    /** @description A placement's slot or an item's progress, before. */
                                    from?: string;
                                    to?: string;
                                }[];
                                change_count: number;
                                /**
                                 * @description A `fixed` step cannot be undone.
                                 * @enum {string}
                                 */
                                status: "applied" | "undone" | "fixed";
                                /** @description The step that this one undid or redid. */
                                reverses: number | null;
                            };
                        };
                    };
                };
            };
        };
    };
    HistoryController_redo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The latest if absent. */
                    step_id?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            step: {
                                /** @description The `streamseq` of the step's first event. */
                                id: number;
                                /** Format: date-time */
                                time: string;
                                /** @enum {string} */
                                actor: "user" | "agent" | "timer" | "subscription" | "system";
                                command: string;
                                summary: string;
                                /** @description The first few; `change_count` counts them all. */
                                changes: {
                                    /** @description Such as `course`, `item`, `placement` or `calendar_event`. */
                                    entity: string;
                                    id: number;
                                    name: string;
                                    /** @enum {string} */
                                    action: "added" | "changed" | "removed";
                                    /** @description A placement's slot or an item's progress, before. */
                                    from?: string;
                                    to?: string;
                                }[];
                                change_count: number;
                                /**
                                 * @description A `fixed` step cannot be undone.
                                 * @enum {string}
                                 */
                                status: "applied" | "undone" | "fixed";
                                /** @description The step that this one undid or redid. */
                                reverses: number | null;
                            };
                        };
                    };
                };
            };
        };
    };
    HistoryController_log: {
        parameters: {
            query?: {
                stream?: "schedule" | "todos";
                after?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            events: {
                                /** @enum {string} */
                                specversion: "1.0";
                                /** @description Unique per event; the same when an event is delivered again. */
                                id: string;
                                /** @description The service that wrote the event. */
                                source: string;
                                type: string;
                                /** @description The stream. */
                                subject: string;
                                /** Format: date-time */
                                time: string;
                                /** @enum {string} */
                                datacontenttype: "application/json";
                                /** @description The version of this type's `data`. */
                                schemaversion: number;
                                /** @description The position in the stream: 1, 2, 3… with no gap. */
                                streamseq: number;
                                userid: number;
                                /** @enum {string} */
                                actor: "user" | "agent" | "timer" | "subscription" | "system";
                                /** @description Shared by the events of one command. */
                                commandid: string;
                                commandname: string;
                                /** @description The `streamseq` of the command's last event. */
                                commandend: number;
                                traceparent?: string;
                                data: {
                                    [key: string]: unknown;
                                };
                            }[];
                            /** @description The stream's last `streamseq`. */
                            version: number;
                        };
                    };
                };
            };
        };
    };
    CalendarEventsController_list: {
        parameters: {
            query?: {
                id?: number;
                keyword?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            events: {
                                id: number;
                                title: string;
                                /** Format: date-time */
                                start: string;
                                /** Format: date-time */
                                end: string;
                                all_day: boolean;
                                time_zone: string;
                                rrule: string | null;
                                location: string;
                                description: string;
                                busy: boolean;
                                /** @enum {string} */
                                source: "manual" | "file" | "subscription";
                                reminder_offset_minutes: number[];
                                /** @description When each offset is next due. Those that have passed for good are left out. */
                                reminders: {
                                    offset_minutes: number;
                                    /** Format: date-time */
                                    due_at: string;
                                }[];
                            }[];
                        };
                    };
                };
            };
        };
    };
    CalendarEventsController_change: {
        parameters: {
            query: {
                id: number;
                occurrence?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title?: string;
                    /** @description RFC 3339. A time without an offset, or a date, is read in the event's zone. */
                    start?: string;
                    /** @description Not included. Without it a new event takes no time. */
                    end?: string;
                    /** @description By default, whether `start` is a date. */
                    all_day?: boolean;
                    /** @description By default the term's. */
                    time_zone?: string;
                    /** @description Such as `FREQ=WEEKLY;BYDAY=TU`. */
                    rrule?: string | null;
                    location?: string;
                    description?: string;
                    /** @description Whether it keeps study items out of its time. */
                    busy?: boolean;
                    reminder_offset_minutes?: number[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            title: string;
                            /** Format: date-time */
                            start: string;
                            /** Format: date-time */
                            end: string;
                            all_day: boolean;
                            time_zone: string;
                            rrule: string | null;
                            location: string;
                            description: string;
                            busy: boolean;
                            /** @enum {string} */
                            source: "manual" | "file" | "subscription";
                            reminder_offset_minutes: number[];
                            /** @description When each offset is next due. Those that have passed for good are left out. */
                            reminders: {
                                offset_minutes: number;
                                /** Format: date-time */
                                due_at: string;
                            }[];
                            displaced: {
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                                start_section: number;
                                end_section: number;
                            }[];
                        };
                    };
                };
            };
        };
    };
    CalendarEventsController_add: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title: string;
                    /** @description RFC 3339. A time without an offset, or a date, is read in the event's zone. */
                    start: string;
                    /** @description Not included. Without it a new event takes no time. */
                    end?: string;
                    /** @description By default, whether `start` is a date. */
                    all_day?: boolean;
                    /** @description By default the term's. */
                    time_zone?: string;
                    /** @description Such as `FREQ=WEEKLY;BYDAY=TU`. */
                    rrule?: string | null;
                    location?: string;
                    description?: string;
                    /** @description Whether it keeps study items out of its time. */
                    busy?: boolean;
                    reminder_offset_minutes?: number[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            title: string;
                            /** Format: date-time */
                            start: string;
                            /** Format: date-time */
                            end: string;
                            all_day: boolean;
                            time_zone: string;
                            rrule: string | null;
                            location: string;
                            description: string;
                            busy: boolean;
                            /** @enum {string} */
                            source: "manual" | "file" | "subscription";
                            reminder_offset_minutes: number[];
                            /** @description When each offset is next due. Those that have passed for good are left out. */
                            reminders: {
                                offset_minutes: number;
                                /** Format: date-time */
                                due_at: string;
                            }[];
                            displaced: {
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                                start_section: number;
                                end_section: number;
                            }[];
                        };
                    };
                };
            };
        };
    };
    CalendarEventsController_remove: {
        parameters: {
            query: {
                id: number;
                occurrence?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            title: string;
                        };
                    };
                };
            };
        };
    };
    CalendarEventsController_listOccurrences: {
        parameters: {
            query: {
                from: string;
                to: string;
                overlapping?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            occurrences: {
                                event_id: number;
                                /** Format: date-time */
                                start: string;
                                /** Format: date-time */
                                end: string;
                                summary: string;
                                all_day: boolean;
                                location: string;
                                recurring: boolean;
                                /** @enum {string} */
                                source: "manual" | "file" | "subscription";
                            }[];
                        };
                    };
                };
            };
        };
    };
    ContextStatsController_stats: {
        parameters: {
            query: {
                conversation_id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description The fixed prompt: instructions and tools. */
                            msg0: number;
                            /** @description Earlier turns and their summary. */
                            msg1: number;
                            /** @description The current request, with its tool calls and results. */
                            msg2: number;
                            /** @description State: rules, draft, pending question and memory. */
                            msg3: number;
                            total: number;
                            budget: number;
                            /** @description Counted through the whole conversation. */
                            round: number;
                            /** @description The parts are scaled to the provider's own count. */
                            reported: boolean;
                            /** Format: date-time */
                            at: string;
                            rounds: {
                                /** @description The fixed prompt: instructions and tools. */
                                msg0: number;
                                /** @description Earlier turns and their summary. */
                                msg1: number;
                                /** @description The current request, with its tool calls and results. */
                                msg2: number;
                                /** @description State: rules, draft, pending question and memory. */
                                msg3: number;
                                total: number;
                                budget: number;
                                /** @description Counted through the whole conversation. */
                                round: number;
                                /** @description The parts are scaled to the provider's own count. */
                                reported: boolean;
                                /** Format: date-time */
                                at: string;
                            }[];
                            compaction_count: number;
                            compactions: {
                                id: number;
                                /**
                                 * @description Tool results hidden, turns or the current loop summarised, or turns left out.
                                 * @enum {string}
                                 */
                                kind: "mask" | "history" | "loop" | "drop";
                                /**
                                 * @description A written summary is applied in the next round.
                                 * @enum {string}
                                 */
                                status: "pending" | "written" | "applied";
                                through_step: number;
                                tokens_before: number;
                                tokens_after: number | null;
                                summary: string | null;
                                /** @enum {string|null} */
                                method: "model" | "extractive" | null;
                                /** @description Why the model did not write the summary. */
                                note: string | null;
                                /** Format: date-time */
                                at: string;
                            }[];
                        } | null;
                    };
                };
            };
        };
    };
    MemoryController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            enabled: boolean;
                            items: {
                                id: number;
                                /** @enum {string} */
                                kind: "preference" | "constraint" | "fact";
                                text: string;
                                /** @description Null once the user has written or edited it. */
                                conversation_id: string | null;
                                /** @description Standing rules that say the same, and are not set yet. */
                                offered_rules: ({
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                    }[];
                                    /** @enum {string} */
                                    kind: "avoid";
                                } | {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                    }[];
                                    /** @enum {string} */
                                    kind: "only";
                                } | {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    /** @enum {string} */
                                    kind: "between";
                                    /** Format: date */
                                    from?: string;
                                    /** Format: date */
                                    to?: string;
                                } | {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    /** @enum {string} */
                                    kind: "same_week";
                                } | {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    /** @enum {string} */
                                    kind: "pin";
                                    held?: {
                                        /** Format: date */
                                        date: string;
                                        start_section: number;
                                        task_id: number;
                                    }[];
                                } | {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    /** @enum {string} */
                                    kind: "daily_limit";
                                    max_items: number;
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                    }[];
                                } | {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    /** @enum {string} */
                                    kind: "min_gap";
                                    days: number;
                                    /** @enum {boolean} */
                                    soft?: false;
                                } | {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    /** @enum {string} */
                                    kind: "any_order";
                                })[];
                                /** Format: date-time */
                                updated_at: string;
                            }[];
                        };
                    };
                };
            };
        };
    };
    MemoryController_clear: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    MemoryController_switch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    enabled: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            enabled: boolean;
                        };
                    };
                };
            };
        };
    };
    MemoryController_edit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: number;
                    text?: string;
                    /** @enum {string} */
                    kind?: "preference" | "constraint" | "fact";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            /** @enum {string} */
                            kind: "preference" | "constraint" | "fact";
                            text: string;
                            /** @description Null once the user has written or edited it. */
                            conversation_id: string | null;
                            /** @description Standing rules that say the same, and are not set yet. */
                            offered_rules: ({
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                }[];
                                /** @enum {string} */
                                kind: "avoid";
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                }[];
                                /** @enum {string} */
                                kind: "only";
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "between";
                                /** Format: date */
                                from?: string;
                                /** Format: date */
                                to?: string;
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "same_week";
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "pin";
                                held?: {
                                    /** Format: date */
                                    date: string;
                                    start_section: number;
                                    task_id: number;
                                }[];
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "daily_limit";
                                max_items: number;
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                }[];
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                /** @enum {string} */
                                kind: "min_gap";
                                days: number;
                                /** @enum {boolean} */
                                soft?: false;
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "any_order";
                            })[];
                            /** Format: date-time */
                            updated_at: string;
                        };
                    };
                };
            };
        };
    };
    MemoryController_add: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                    /** @enum {string} */
                    kind?: "preference" | "constraint" | "fact";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            /** @enum {string} */
                            kind: "preference" | "constraint" | "fact";
                            text: string;
                            /** @description Null once the user has written or edited it. */
                            conversation_id: string | null;
                            /** @description Standing rules that say the same, and are not set yet. */
                            offered_rules: ({
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                }[];
                                /** @enum {string} */
                                kind: "avoid";
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                }[];
                                /** @enum {string} */
                                kind: "only";
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "between";
                                /** Format: date */
                                from?: string;
                                /** Format: date */
                                to?: string;
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "same_week";
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "pin";
                                held?: {
                                    /** Format: date */
                                    date: string;
                                    start_section: number;
                                    task_id: number;
                                }[];
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "daily_limit";
                                max_items: number;
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                }[];
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                /** @enum {string} */
                                kind: "min_gap";
                                days: number;
                                /** @enum {boolean} */
                                soft?: false;
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "any_order";
                            })[];
                            /** Format: date-time */
                            updated_at: string;
                        };
                    };
                };
            };
        };
    };
    MemoryController_delete: {
        parameters: {
            query: {
                id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                    };
                };
            };
        };
    };
    MemoryController_acceptRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            id: number;
                            /** @enum {string} */
                            kind: "preference" | "constraint" | "fact";
                            text: string;
                            /** @description Null once the user has written or edited it. */
                            conversation_id: string | null;
                            /** @description Standing rules that say the same, and are not set yet. */
                            offered_rules: ({
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                }[];
                                /** @enum {string} */
                                kind: "avoid";
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                }[];
                                /** @enum {string} */
                                kind: "only";
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "between";
                                /** Format: date */
                                from?: string;
                                /** Format: date */
                                to?: string;
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "same_week";
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "pin";
                                held?: {
                                    /** Format: date */
                                    date: string;
                                    start_section: number;
                                    task_id: number;
                                }[];
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "daily_limit";
                                max_items: number;
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                }[];
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                /** @enum {string} */
                                kind: "min_gap";
                                days: number;
                                /** @enum {boolean} */
                                soft?: false;
                            } | {
                                task_class_ids?: number[];
                                task_ids?: number[];
                                except_task_class_ids?: number[];
                                except_task_ids?: number[];
                                soft?: boolean;
                                /** @enum {string} */
                                kind: "any_order";
                            })[];
                            /** Format: date-time */
                            updated_at: string;
                        };
                    };
                };
            };
        };
    };
}
