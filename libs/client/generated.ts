export interface paths {
    "/user/registration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say who may create an account */
        get: operations["getUserRegistration"];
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
        post: operations["postUserRegister"];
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
        post: operations["postUserLogin"];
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
        post: operations["postUserRefreshToken"];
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
        post: operations["postUserLogout"];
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
        get: operations["getUserMe"];
        put?: never;
        post?: never;
        /** Erase the account and all its data */
        delete: operations["deleteUserMe"];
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
        /** Change the password, which ends every session and API token and starts a new session */
        put: operations["putUserPassword"];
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
        get: operations["getUserApiTokens"];
        put?: never;
        /** Create an API token, which is shown this once */
        post: operations["postUserApiTokens"];
        /** Revoke an API token */
        delete: operations["deleteUserApiTokens"];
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
        get: operations["getUserExport"];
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
        post: operations["postUserImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say whether every service answers, saves and publishes */
        get: operations["getHealth"];
        put?: never;
        post?: never;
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
        get: operations["getMonitor"];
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
        post: operations["postCourseValidate"];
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
        post: operations["postCourseImport"];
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
        get: operations["getCourseList"];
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
        put: operations["putCourse"];
        /** Add a course, also over planned items */
        post: operations["postCourse"];
        /** Delete a course */
        delete: operations["deleteCourse"];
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
        put: operations["putCourseLesson"];
        post?: never;
        /** Cancel one lesson */
        delete: operations["deleteCourseLesson"];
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
        get: operations["getTerm"];
        /** Change a term */
        put: operations["putTerm"];
        /** Add a term and make it the current one */
        post: operations["postTerm"];
        /** Delete a term with its courses */
        delete: operations["deleteTerm"];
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
        get: operations["getTermList"];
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
        put: operations["putTermCurrent"];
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
        put: operations["putTermDay"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/course/import-file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Import a timetable from a file or pasted text */
        post: operations["postCourseImportFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/term/holidays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take China's public holidays of 2026 into a term */
        post: operations["postTermHolidays"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/term/holidays/import-file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take holidays into a term from a JSON or .ics file */
        post: operations["postTermHolidaysImportFile"];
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
        get: operations["getScheduleToday"];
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
        get: operations["getScheduleWeek"];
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
        get: operations["getScheduleAgenda"];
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
        get: operations["getScheduleCurrent"];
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
        get: operations["getScheduleRecentCompleted"];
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
        delete: operations["deleteScheduleDelete"];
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
        delete: operations["deleteScheduleUndoTaskItem"];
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
        /** Add chapters, an assignment, a habit or an exam */
        post: operations["postTaskClassAdd"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task-class/add-batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add several task classes, all or none */
        post: operations["postTaskClassAddBatch"];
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
        get: operations["getTaskClassList"];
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
        get: operations["getTaskClassGet"];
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
        /** Change a task class; the items that stay keep their places and progress */
        put: operations["putTaskClassUpdate"];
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
        delete: operations["deleteTaskClassDeleteClass"];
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
        delete: operations["deleteTaskClassDeleteItem"];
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
        post: operations["postTaskClassInsertIntoSchedule"];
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
        put: operations["putTaskClassApplyBatchIntoSchedule"];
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
        put: operations["putTaskClassMoveItem"];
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
        delete: operations["deleteTaskClassUnplaceItem"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the items that are done or missed */
        get: operations["getPlanningProgress"];
        /** Report on items or on a class: done, missed, time spent or left */
        put: operations["putPlanningProgress"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/estimates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show how far each course's estimates have been off */
        get: operations["getPlanningEstimates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the study settings */
        get: operations["getPlanningSettings"];
        /** Change the study settings; what is left out stays */
        put: operations["putPlanningSettings"];
        post?: never;
        delete?: never;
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
        /** Send a message, and follow its run */
        post: operations["postAgentChat"];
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
        /** Follow a run from its start, or from `Last-Event-ID` */
        get: operations["getAgentStream"];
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
        post: operations["postAgentCancel"];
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
        get: operations["getAgentConversationMeta"];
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
        get: operations["getAgentConversationList"];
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
        get: operations["getAgentConversationHistory"];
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
        put: operations["putAgentConversation"];
        post?: never;
        /** Delete a conversation, and cancel its run */
        delete: operations["deleteAgentConversation"];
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
        /**
         * Show which model answers; its key is never shown
         * @description For administrators only.
         */
        get: operations["getAdminModel"];
        /**
         * Connect a model, in place of the one that the settings name
         * @description For administrators only.
         */
        put: operations["putAdminModel"];
        post?: never;
        /**
         * Go back to the model that the settings name, if any
         * @description For administrators only.
         */
        delete: operations["deleteAdminModel"];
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
        /**
         * Have the given model, or the one in use, call a tool
         * @description For administrators only.
         */
        post: operations["postAdminModelTest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/draft-agenda": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the agenda as it will be once the draft is saved */
        get: operations["getAgentDraftAgenda"];
        put?: never;
        post?: never;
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
        get: operations["getAgentSchedulePreview"];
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
        post: operations["postAgentApply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/drafts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the drafts that are neither saved nor discarded */
        get: operations["getAgentDrafts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take back the draft's last step */
        post: operations["postAgentUndo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/redo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make the draft's last undone step again */
        post: operations["postAgentRedo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Drop the draft, with its rules */
        delete: operations["deleteAgentDraft"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the standing rules, and a conversation's */
        get: operations["getRules"];
        put?: never;
        /** Add standing rules, or a conversation's */
        post: operations["postRules"];
        /** Drop a standing rule, or a conversation's */
        delete: operations["deleteRules"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Re-plan a draft from typed rules, with no model */
        post: operations["postAgentPlan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/catch-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Re-plan the missed items in a draft */
        post: operations["postAgentCatchUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move one item in a draft, or take it off the plan */
        post: operations["postAgentMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say why an item is where it is, or why not elsewhere */
        get: operations["getPlanningExplain"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/places": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the places in a week that an item may be moved to */
        get: operations["getPlanningPlaces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/slack": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Compare each class's remaining work with the time left to it */
        get: operations["getPlanningSlack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/smart-planning": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Suggest places for a class's unplaced items */
        get: operations["getScheduleSmartPlanning"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/schedule/smart-planning-multi": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Suggest places for several classes' unplaced items */
        post: operations["postScheduleSmartPlanningMulti"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/proposal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the repair that the saved plan needs, if any */
        get: operations["getPlanningProposal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/outlook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what needs settling, and whether each deadline is safe */
        get: operations["getPlanningOutlook"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/trial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say what further rules would cost, and change nothing */
        post: operations["postPlanningTrial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start the stopwatch on an item */
        post: operations["postPlanningStart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop the stopwatch, and record its time */
        post: operations["postPlanningStop"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planning/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Compare a week's planned study with what was done */
        get: operations["getPlanningReview"];
        put?: never;
        post?: never;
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
        post: operations["postTaskCreate"];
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
        get: operations["getTaskGet"];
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
        put: operations["putTaskUpdate"];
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
        delete: operations["deleteTaskDelete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/task/undo-delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Bring back one of the last 20 to-dos that were deleted */
        put: operations["putTaskUndoDelete"];
        post?: never;
        delete?: never;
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
        put: operations["putTaskComplete"];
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
        put: operations["putTaskUndoComplete"];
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
        get: operations["getScheduleHistory"];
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
        post: operations["postScheduleUndo"];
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
        post: operations["postScheduleRedo"];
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
        get: operations["getScheduleLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/subscriber/streams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the users who have a stream */
        get: operations["getSubscriberStreams"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/subscriber/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read any user's stream of events */
        get: operations["getSubscriberLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/calendar/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Import an iCalendar file */
        post: operations["postCalendarImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/calendar/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download lessons, study blocks and events as an iCalendar file */
        get: operations["getCalendarExport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/calendar/feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the feed's secret URL */
        get: operations["getCalendarFeed"];
        put?: never;
        /** Give the feed a new secret URL, which revokes the old one */
        post: operations["postCalendarFeed"];
        /** Turn the feed off */
        delete: operations["deleteCalendarFeed"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/calendar/feed/{file}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a feed by its secret URL */
        get: operations["getCalendarFeedFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/calendar/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the subscribed calendars */
        get: operations["getCalendarSubscriptions"];
        /** Choose whether a calendar's deadlines become assignments */
        put: operations["putCalendarSubscriptions"];
        /** Subscribe to a calendar by its URL */
        post: operations["postCalendarSubscriptions"];
        /** Unsubscribe from a calendar and remove its events */
        delete: operations["deleteCalendarSubscriptions"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/calendar/subscriptions/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a subscribed calendar now */
        post: operations["postCalendarSubscriptionsRefresh"];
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
        get: operations["getCalendarEvents"];
        /** Change a calendar event, or one occurrence of it */
        put: operations["putCalendarEvents"];
        /** Add a calendar event with its reminders */
        post: operations["postCalendarEvents"];
        /** Delete a calendar event, or one occurrence of it */
        delete: operations["deleteCalendarEvents"];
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
        get: operations["getCalendarOccurrences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reminders/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the reminders that have fired and were not dismissed */
        get: operations["getRemindersInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reminders/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a reminder out of the inbox */
        post: operations["postRemindersDismiss"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reminders/dismiss-all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Dismiss every reminder that is not snoozed */
        post: operations["postRemindersDismissAll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reminders/snooze": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have a reminder fire again later */
        post: operations["postRemindersSnooze"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reminders/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show when to-dos, lessons and study items remind */
        get: operations["getRemindersSettings"];
        /** Change when to-dos, lessons and study items remind */
        put: operations["putRemindersSettings"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/time/parse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read a spoken date in Chinese or English */
        post: operations["postTimeParse"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reminders/channels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List where reminders are sent */
        get: operations["getRemindersChannels"];
        /** Rename a channel, or turn it on or off */
        put: operations["putRemindersChannels"];
        /** Have reminders sent to a browser, an ntfy topic or a webhook */
        post: operations["postRemindersChannels"];
        /** Delete a channel */
        delete: operations["deleteRemindersChannels"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reminders/channels/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a test through a channel, and say how it went */
        post: operations["postRemindersChannelsTest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reminders/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what was sent, newest first */
        get: operations["getRemindersDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reminders/push-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Give the key that a browser subscribes with */
        get: operations["getRemindersPushKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow reminders and changes as they happen */
        get: operations["getEvents"];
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
        get: operations["getAgentContextStats"];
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
        get: operations["getMemory"];
        put?: never;
        post?: never;
        /** Forget everything */
        delete: operations["deleteMemory"];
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
        put: operations["putMemorySettings"];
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
        put: operations["putMemoryItems"];
        /** Remember something */
        post: operations["postMemoryItems"];
        /** Forget an item */
        delete: operations["deleteMemoryItems"];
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
        post: operations["postMemoryAcceptRules"];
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
        Refusal: {
            /** @description 40001 unknown-user, 40002 wrong-password, 40003 username-taken, 40004 missing-value, 40005 invalid-input, 40006 too-long, 40009 missing-token, 40011 invalid-access-token, 40015 invalid-refresh-token, 40016 wrong-token-type, 40017 token-revoked, 40018 invalid-quadrant, 40019 invalid-arrangement, 40021 class-not-updated, 40023 outside-term, 40025 host-occupied, 40026 slot-taken, 40027 lesson-not-found, 40028 outside-host, 40029 course-clash, 40030 invalid-week, 40031 event-not-found, 40032 nothing-embedded, 40033 rate-limited, 40034 already-placed, 40035 not-placed, 40036 item-not-found, 40038 request-in-progress, 40040 class-not-found, 40041 invalid-section, 40042 invalid-day, 40043 invalid-section-range, 40045 reversed-dates, 40046 class-not-auto, 40047 not-enough-time, 40048 item-not-in-class, 40049 outside-class-dates, 40050 todo-not-found, 40051 quota-exhausted, 40052 todo-not-completed, 40053 no-draft, 40054 confirmation-without-conversation, 40070 limit-exceeded, 40071 unreadable-file, 40072 rule-broken, 40073 rules-contradict, 40074 address-refused, 40075 nothing-to-undo, 40076 no-model, 40301 forbidden, 40401 conversation-not-found, 40404 not-found, 40901 key-reused, 40902 run-active, 40903 draft-outdated, 40904 conflict, 41301 too-large, 50201 upstream-failed, 50301 unavailable */
            status: string;
            /** @description The cause, in words for the user. */
            info: string;
            /** @description For a few refusals, what is in the way. */
            data?: unknown;
            /** @description What is wrong, for a client that words it itself. */
            causes?: {
                code: string;
                field?: string;
                values?: Record<string, never>;
            }[];
        };
        RegisterDto: {
            username: string;
            password: string;
            phone_number?: string;
            /** @description Printed at start; makes the administrator. */
            admin_code?: string;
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
    responses: {
        /** @description Refused, and nothing was stored. HTTP 429 comes with `Retry-After`. */
        Refused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description The token is missing, expired or revoked. */
        Unauthorized: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description The server or something it depends on failed. */
        Failed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
    };
    parameters: {
        /** @description A repeat under the same key gets the first reply and has no further effect. */
        IdempotencyKey: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getUserRegistration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            is_open: boolean;
                            /** @description There is no administrator, and `admin_code` makes one. */
                            needs_admin: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postUserRegister: {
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
            /** @description Success */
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
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postUserLogin: {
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
            /** @description Success */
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
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postUserRefreshToken: {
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
            /** @description Success */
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
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postUserLogout: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getUserMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteUserMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordDto"];
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putUserPassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangePasswordDto"];
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getUserApiTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postUserApiTokens: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteUserApiTokens: {
        parameters: {
            query: {
                id: string;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getUserExport: {
        parameters: {
            query?: {
                /** @description Give the export as a file, without `status` and `info`. */
                download?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postUserImport: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * @description `failing` comes with HTTP 503, and means that changes cannot be saved.
                         * @enum {string}
                         */
                        status: "ok" | "degraded" | "failing";
                        version: string;
                        faults?: {
                            /** @enum {string} */
                            service: "gateway" | "schedule" | "agent-executor" | "compaction";
                            /** @enum {string} */
                            fault: "storage-cannot-write" | "outbox-stalled" | "not-answering";
                        }[];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getMonitor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postCourseValidate: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
                        start_section?: number;
                        end_section?: number;
                        /** @description In place of sections. It stays when the bells change. */
                        start_time?: string;
                        /** @description On the next day, if it is before `start_time`. */
                        end_time?: string;
                        start_week?: number;
                        end_week?: number;
                        week_type?: string | null;
                        /** @description In place of the three fields above. With none of the four, every week. */
                        weeks?: number[];
                        day_of_week: number;
                        /** @description If it is not the course's. */
                        location?: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postCourseImport: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
                            start_section?: number;
                            end_section?: number;
                            /** @description In place of sections. It stays when the bells change. */
                            start_time?: string;
                            /** @description On the next day, if it is before `start_time`. */
                            end_time?: string;
                            start_week?: number;
                            end_week?: number;
                            week_type?: string | null;
                            /** @description In place of the three fields above. With none of the four, every week. */
                            weeks?: number[];
                            day_of_week: number;
                            /** @description If it is not the course's. */
                            location?: string;
                        }[];
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCourseList: {
        parameters: {
            query?: {
                /** @description The current term if absent. */
                term_id?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                /** @description Its times, without changes to single lessons. */
                                arrangements: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    day_of_week: number;
                                    weeks: number[];
                                    location: string;
                                    by_clock: boolean;
                                }[];
                                lessons: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    event_id: number;
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    location: string;
                                    /** @enum {string} */
                                    status: "held" | "moved" | "made_up" | "day_off" | "cancelled" | "outside_term";
                                    is_edited: boolean;
                                }[];
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putCourse: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
                        start_section?: number;
                        end_section?: number;
                        /** @description In place of sections. It stays when the bells change. */
                        start_time?: string;
                        /** @description On the next day, if it is before `start_time`. */
                        end_time?: string;
                        start_week?: number;
                        end_week?: number;
                        week_type?: string | null;
                        /** @description In place of the three fields above. With none of the four, every week. */
                        weeks?: number[];
                        day_of_week: number;
                        /** @description If it is not the course's. */
                        location?: string;
                    }[];
                    /** @description Times and rooms also change before today. */
                    rewrite_past?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            /** @description Its times, without changes to single lessons. */
                            arrangements: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                day_of_week: number;
                                weeks: number[];
                                location: string;
                                by_clock: boolean;
                            }[];
                            lessons: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                event_id: number;
                                /** Format: date */
                                date: string;
                                week: number;
                                day_of_week: number;
                                location: string;
                                /** @enum {string} */
                                status: "held" | "moved" | "made_up" | "day_off" | "cancelled" | "outside_term";
                                is_edited: boolean;
                            }[];
                            /** @description The other courses that it now overlaps. */
                            clashes: string[];
                            displaced: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postCourse: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
                        start_section?: number;
                        end_section?: number;
                        /** @description In place of sections. It stays when the bells change. */
                        start_time?: string;
                        /** @description On the next day, if it is before `start_time`. */
                        end_time?: string;
                        start_week?: number;
                        end_week?: number;
                        week_type?: string | null;
                        /** @description In place of the three fields above. With none of the four, every week. */
                        weeks?: number[];
                        day_of_week: number;
                        /** @description If it is not the course's. */
                        location?: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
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
                            /** @description Its times, without changes to single lessons. */
                            arrangements: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                day_of_week: number;
                                weeks: number[];
                                location: string;
                                by_clock: boolean;
                            }[];
                            lessons: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                event_id: number;
                                /** Format: date */
                                date: string;
                                week: number;
                                day_of_week: number;
                                location: string;
                                /** @enum {string} */
                                status: "held" | "moved" | "made_up" | "day_off" | "cancelled" | "outside_term";
                                is_edited: boolean;
                            }[];
                            /** @description The other courses that it now overlaps. */
                            clashes: string[];
                            displaced: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteCourse: {
        parameters: {
            query: {
                course_id: number;
                /** @description Leaves the lessons before today. */
                keep_past?: boolean;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putCourseLesson: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
                    end_section?: number;
                    /** @description In place of sections. It stays when the bells change. */
                    start_time?: string;
                    /** @description On the next day, if it is before `start_time`. */
                    end_time?: string;
                    location?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description For what was given by the clock, the nearest. */
                            start_section: number;
                            end_section: number;
                            start_time: string;
                            /** @description On the next day, if it is before `start_time`. */
                            end_time: string;
                            event_id: number;
                            /** Format: date */
                            date: string;
                            week: number;
                            day_of_week: number;
                            location: string;
                            /** @enum {string} */
                            status: "held" | "moved" | "made_up" | "day_off" | "cancelled" | "outside_term";
                            is_edited: boolean;
                            course_id: number;
                            course_name: string;
                            /** @description The other courses that it now overlaps. */
                            clashes: string[];
                            displaced: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteCourseLesson: {
        parameters: {
            query: {
                event_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description For what was given by the clock, the nearest. */
                            start_section: number;
                            end_section: number;
                            start_time: string;
                            /** @description On the next day, if it is before `start_time`. */
                            end_time: string;
                            event_id: number;
                            /** Format: date */
                            date: string;
                            week: number;
                            day_of_week: number;
                            location: string;
                            /** @enum {string} */
                            status: "held" | "moved" | "made_up" | "day_off" | "cancelled" | "outside_term";
                            is_edited: boolean;
                            course_id: number;
                            course_name: string;
                            /** @description The other courses that it now overlaps. */
                            clashes: string[];
                            displaced: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getTerm: {
        parameters: {
            query?: {
                /** @description The current term if absent. */
                term_id?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                            /** @description Such as summer bells. */
                            other_bells: {
                                /** Format: date */
                                from: string;
                                /** Format: date */
                                to: string;
                                sections: {
                                    start: string;
                                    end: string;
                                }[];
                            }[];
                            /** @description Whether the school speaks of sections, so that they are shown. */
                            has_sections: boolean;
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTerm: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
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
                    /** @description Such as summer bells. */
                    other_bells?: {
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        to: string;
                        sections: {
                            start: string;
                            end: string;
                        }[];
                    }[];
                    /** @description Whether the school speaks of sections, so that they are shown. */
                    has_sections?: boolean;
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
                    /** @description New bells also hold for the days before today. */
                    rewrite_past?: boolean;
                    /** @description The current term if absent. */
                    term_id?: number;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            /** @description Such as summer bells. */
                            other_bells: {
                                /** Format: date */
                                from: string;
                                /** Format: date */
                                to: string;
                                sections: {
                                    start: string;
                                    end: string;
                                }[];
                            }[];
                            /** @description Whether the school speaks of sections, so that they are shown. */
                            has_sections: boolean;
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
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postTerm: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
                    /** @description Such as summer bells. */
                    other_bells?: {
                        /** Format: date */
                        from: string;
                        /** Format: date */
                        to: string;
                        sections: {
                            start: string;
                            end: string;
                        }[];
                    }[];
                    /** @description Whether the school speaks of sections, so that they are shown. */
                    has_sections?: boolean;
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
                    /** @description New bells also hold for the days before today. */
                    rewrite_past?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            /** @description Such as summer bells. */
                            other_bells: {
                                /** Format: date */
                                from: string;
                                /** Format: date */
                                to: string;
                                sections: {
                                    start: string;
                                    end: string;
                                }[];
                            }[];
                            /** @description Whether the school speaks of sections, so that they are shown. */
                            has_sections: boolean;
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
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteTerm: {
        parameters: {
            query: {
                term_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getTermList: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                /** @description Such as summer bells. */
                                other_bells: {
                                    /** Format: date */
                                    from: string;
                                    /** Format: date */
                                    to: string;
                                    sections: {
                                        start: string;
                                        end: string;
                                    }[];
                                }[];
                                /** @description Whether the school speaks of sections, so that they are shown. */
                                has_sections: boolean;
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTermCurrent: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                            /** @description Such as summer bells. */
                            other_bells: {
                                /** Format: date */
                                from: string;
                                /** Format: date */
                                to: string;
                                sections: {
                                    start: string;
                                    end: string;
                                }[];
                            }[];
                            /** @description Whether the school speaks of sections, so that they are shown. */
                            has_sections: boolean;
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTermDay: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                            /** @description Such as summer bells. */
                            other_bells: {
                                /** Format: date */
                                from: string;
                                /** Format: date */
                                to: string;
                                sections: {
                                    start: string;
                                    end: string;
                                }[];
                            }[];
                            /** @description Whether the school speaks of sections, so that they are shown. */
                            has_sections: boolean;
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
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postCourseImportFile: {
        parameters: {
            query?: {
                dry_run?: boolean;
                /** @description If absent: the term of the file's dates, or the current one. */
                term_id?: number;
                /** @description `update` renews the earlier import that shares most courses with the file, `add` keeps the file beside earlier imports, and `replace` puts it in the place of all of them. */
                mode?: "update" | "add" | "replace";
                keep_edits?: boolean;
                /** @description Only for messages; content decides. */
                filename?: string;
                /** @description Lets the configured model read a screenshot or an unknown layout, as a preview. */
                use_model?: boolean;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            changes: {
                                added: {
                                    name: string;
                                    day_of_week: number;
                                    start_section: number;
                                    end_section: number;
                                    weeks: number[];
                                    location: string;
                                }[];
                                removed: {
                                    name: string;
                                    day_of_week: number;
                                    start_section: number;
                                    end_section: number;
                                    weeks: number[];
                                    location: string;
                                }[];
                                changed: {
                                    from: {
                                        name: string;
                                        day_of_week: number;
                                        start_section: number;
                                        end_section: number;
                                        weeks: number[];
                                        location: string;
                                    };
                                    to: {
                                        name: string;
                                        day_of_week: number;
                                        start_section: number;
                                        end_section: number;
                                        weeks: number[];
                                        location: string;
                                    };
                                }[];
                                /** @description Null if the term stays as it is. `from` is null for a new term. */
                                term: {
                                    from: {
                                        name: string;
                                        /** Format: date */
                                        start_date: string;
                                        weeks: number;
                                        time_zone: string;
                                        sections: {
                                            start: string;
                                            end: string;
                                        }[];
                                        /** @description Such as summer bells. */
                                        other_bells: {
                                            /** Format: date */
                                            from: string;
                                            /** Format: date */
                                            to: string;
                                            sections: {
                                                start: string;
                                                end: string;
                                            }[];
                                        }[];
                                        /** @description Whether the school speaks of sections, so that they are shown. */
                                        has_sections: boolean;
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
                                    } | null;
                                    to: {
                                        name: string;
                                        /** Format: date */
                                        start_date: string;
                                        weeks: number;
                                        time_zone: string;
                                        sections: {
                                            start: string;
                                            end: string;
                                        }[];
                                        /** @description Such as summer bells. */
                                        other_bells: {
                                            /** Format: date */
                                            from: string;
                                            /** Format: date */
                                            to: string;
                                            sections: {
                                                start: string;
                                                end: string;
                                            }[];
                                        }[];
                                        /** @description Whether the school speaks of sections, so that they are shown. */
                                        has_sections: boolean;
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
                                } | null;
                                /** @description Courses in which the student's changes were kept. */
                                kept_edits: string[];
                                displaced: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    task_item_id: number;
                                    name: string;
                                    /** Format: date */
                                    date: string;
                                }[];
                            };
                            clashes: {
                                names: string[];
                                day_of_week: number;
                                start_section: number;
                                end_section: number;
                                weeks: number[];
                            }[];
                            /** @description What was assumed, for the student to check. */
                            notes: string[];
                            format: string;
                            /** @description False for a dry run, and for whatever the model read. */
                            applied: boolean;
                            courses: {
                                name: string;
                                day_of_week: number;
                                start_section: number;
                                end_section: number;
                                weeks: number[];
                                location: string;
                            }[];
                            skipped: {
                                where: string;
                                reason: string;
                            }[];
                            /** @description The model's reading as a list. To accept it, import this text as a file. */
                            transcript?: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postTermHolidays: {
        parameters: {
            query?: {
                /** @description The current term if absent. */
                term_id?: number;
                dry_run?: boolean;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Those within the term that it did not have. */
                            days_off: {
                                /** Format: date */
                                date: string;
                                name: string;
                            }[];
                            /** @description Make-up days. Each school decides which day they follow: answer by PUT /term/day. */
                            questions: {
                                /** Format: date */
                                date: string;
                                name: string;
                                candidates: {
                                    week: number;
                                    day_of_week: number;
                                    /** Format: date */
                                    date: string;
                                }[];
                            }[];
                            displaced: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postTermHolidaysImportFile: {
        parameters: {
            query?: {
                /** @description The current term if absent. */
                term_id?: number;
                dry_run?: boolean;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Those within the term that it did not have. */
                            days_off: {
                                /** Format: date */
                                date: string;
                                name: string;
                            }[];
                            /** @description Make-up days. Each school decides which day they follow: answer by PUT /term/day. */
                            questions: {
                                /** Format: date */
                                date: string;
                                name: string;
                                candidates: {
                                    week: number;
                                    day_of_week: number;
                                    /** Format: date */
                                    date: string;
                                }[];
                            }[];
                            displaced: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScheduleToday: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScheduleWeek: {
        parameters: {
            query: {
                /** @description 0 is the current week. */
                week: number;
                /** @description Shows the schedule as it was at this time. */
                as_of?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScheduleAgenda: {
        parameters: {
            query: {
                from: string;
                to: string;
                /** @description Shows the schedule as it was at this time. */
                as_of?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                /** @description The first that holds a date gives its sections. */
                                other_bells: {
                                    /** Format: date */
                                    from: string;
                                    /** Format: date */
                                    to: string;
                                    sections: {
                                        start: string;
                                        end: string;
                                    }[];
                                }[];
                                has_sections: boolean;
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
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    event_id: number;
                                    name: string;
                                    course_id: number;
                                    location: string;
                                    embeddable: boolean;
                                    /** @description Whether it was given by the clock, not in sections. */
                                    by_clock: boolean;
                                }[];
                                items: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    event_id: number;
                                    name: string;
                                    task_item_id: number;
                                    task_class_id: number;
                                    class_name: string;
                                    order: number;
                                    duration: number;
                                    minutes: number;
                                    /** Format: date-time */
                                    due_at: string | null;
                                    /** @description The listed chapter or topic that it is a sitting of. */
                                    topic: string | null;
                                    is_review: boolean;
                                    /** @enum {string} */
                                    progress: "open" | "done" | "missed";
                                    /** @description Whether it was given by the clock, not in sections. */
                                    by_clock: boolean;
                                    host_event_id: number | null;
                                }[];
                                /** @description Those that start on this day. */
                                events: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    event_id: number;
                                    name: string;
                                    /**
                                     * Format: date
                                     * @description Of its start.
                                     */
                                    date: string;
                                    /**
                                     * Format: date
                                     * @description Of `end_time`. An all-day event ends at 00:00 of the day after.
                                     */
                                    end_date: string;
                                    /**
                                     * Format: date-time
                                     * @description Its start, which names it in a series.
                                     */
                                    occurrence: string;
                                    all_day: boolean;
                                    /** @description Whether it keeps study out of its time. */
                                    busy: boolean;
                                    location: string;
                                    recurring: boolean;
                                    /** @description For an occurrence that was changed alone, its series. */
                                    series_id: number | null;
                                    /** @enum {string} */
                                    source: "manual" | "file" | "subscription";
                                }[];
                                /** @description Events of an earlier day that last into this one. */
                                continuing: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    event_id: number;
                                    name: string;
                                    /**
                                     * Format: date
                                     * @description Of its start.
                                     */
                                    date: string;
                                    /**
                                     * Format: date
                                     * @description Of `end_time`. An all-day event ends at 00:00 of the day after.
                                     */
                                    end_date: string;
                                    /**
                                     * Format: date-time
                                     * @description Its start, which names it in a series.
                                     */
                                    occurrence: string;
                                    all_day: boolean;
                                    /** @description Whether it keeps study out of its time. */
                                    busy: boolean;
                                    location: string;
                                    recurring: boolean;
                                    /** @description For an occurrence that was changed alone, its series. */
                                    series_id: number | null;
                                    /** @enum {string} */
                                    source: "manual" | "file" | "subscription";
                                }[];
                                deadlines: {
                                    name: string;
                                    /** Format: date-time */
                                    due_at: string;
                                    done: boolean;
                                    task_class_id?: number;
                                    todo_id?: number;
                                    event_id?: number;
                                }[];
                            }[];
                            unplaced: {
                                task_item_id: number;
                                task_class_id: number;
                                class_name: string;
                                name: string;
                                order: number;
                                duration: number;
                                /** @description `null` for an item that keeps to the bells and has no place. */
                                minutes: number | null;
                                /** Format: date-time */
                                due_at: string | null;
                                /** @description The listed chapter or topic that it is a sitting of. */
                                topic: string | null;
                                is_review: boolean;
                                /** @enum {string} */
                                progress: "open" | "done" | "missed";
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScheduleCurrent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScheduleRecentCompleted: {
        parameters: {
            query: {
                /** @description How many to skip. */
                index: number;
                limit: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteScheduleDelete: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteScheduleUndoTaskItem: {
        parameters: {
            query: {
                event_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postTaskClassAdd: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @enum {string} */
                    kind?: "chapters" | "assignment" | "habit" | "exam";
                    /** @enum {string} */
                    priority?: "low" | "normal" | "high";
                    course_id?: number | null;
                    /**
                     * Format: date
                     * @description By default today.
                     */
                    start_date?: string;
                    /**
                     * Format: date
                     * @description By default the deadline's day, or else the term's last.
                     */
                    end_date?: string;
                    /** @enum {string} */
                    mode?: "auto" | "manual";
                    config?: {
                        total_slots?: number;
                        allow_filler_course?: boolean | null;
                        /** @enum {string} */
                        strategy?: "steady" | "rapid";
                        excluded_slots?: number[] | null;
                    };
                    /** @description For each round or day, if it repeats. */
                    minutes?: number | null;
                    /** @description Whether similar deadlines from calendars take `minutes` too. By default, those with no length yet. */
                    for_similar?: boolean;
                    /** @description Where `minutes` is a corrected figure, the one before. */
                    own_estimate?: number;
                    /**
                     * Format: date-time
                     * @description The first deadline, or an exam's start.
                     */
                    due_at?: string | null;
                    /** Format: date-time */
                    not_before?: string | null;
                    /** @description An RRULE, such as `FREQ=WEEKLY;COUNT=12`. */
                    repeat?: string | null;
                    /** @description A round is due at each lesson of `course_id`. */
                    before_each_lesson?: boolean;
                    exam_minutes?: number | null;
                    /** @description Whether the topics of an exam are reviewed. */
                    reviews?: boolean | null;
                    items?: {
                        /** @description In an update, the item that this one is. */
                        id?: number | null;
                        order?: number | null;
                        content: string;
                        /** @description With it the item is planned by the clock. */
                        minutes?: number | null;
                        /** @description In sections. A chapter with neither length takes two. */
                        duration?: number | null;
                        embedded_time?: {
                            week: number;
                            day_of_week: number;
                            section_from?: number;
                            section_to?: number;
                            start_time?: string;
                            end_time?: string;
                        } | null;
                    }[] | null;
                    /** @description New deadlines for single rounds. */
                    rounds?: {
                        key: number;
                        /** Format: date-time */
                        due_at: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postTaskClassAddBatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_classes: {
                        name: string;
                        /** @enum {string} */
                        kind?: "chapters" | "assignment" | "habit" | "exam";
                        /** @enum {string} */
                        priority?: "low" | "normal" | "high";
                        course_id?: number | null;
                        /**
                         * Format: date
                         * @description By default today.
                         */
                        start_date?: string;
                        /**
                         * Format: date
                         * @description By default the deadline's day, or else the term's last.
                         */
                        end_date?: string;
                        /** @enum {string} */
                        mode?: "auto" | "manual";
                        config?: {
                            total_slots?: number;
                            allow_filler_course?: boolean | null;
                            /** @enum {string} */
                            strategy?: "steady" | "rapid";
                            excluded_slots?: number[] | null;
                        };
                        /** @description For each round or day, if it repeats. */
                        minutes?: number | null;
                        /** @description Whether similar deadlines from calendars take `minutes` too. By default, those with no length yet. */
                        for_similar?: boolean;
                        /** @description Where `minutes` is a corrected figure, the one before. */
                        own_estimate?: number;
                        /**
                         * Format: date-time
                         * @description The first deadline, or an exam's start.
                         */
                        due_at?: string | null;
                        /** Format: date-time */
                        not_before?: string | null;
                        /** @description An RRULE, such as `FREQ=WEEKLY;COUNT=12`. */
                        repeat?: string | null;
                        /** @description A round is due at each lesson of `course_id`. */
                        before_each_lesson?: boolean;
                        exam_minutes?: number | null;
                        /** @description Whether the topics of an exam are reviewed. */
                        reviews?: boolean | null;
                        items?: {
                            /** @description In an update, the item that this one is. */
                            id?: number | null;
                            order?: number | null;
                            content: string;
                            /** @description With it the item is planned by the clock. */
                            minutes?: number | null;
                            /** @description In sections. A chapter with neither length takes two. */
                            duration?: number | null;
                            embedded_time?: {
                                week: number;
                                day_of_week: number;
                                section_from?: number;
                                section_to?: number;
                                start_time?: string;
                                end_time?: string;
                            } | null;
                        }[] | null;
                        /** @description New deadlines for single rounds. */
                        rounds?: {
                            key: number;
                            /** Format: date-time */
                            due_at: string;
                        }[];
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            ids: number[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getTaskClassList: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                minutes_spent: number;
                                /** @description Open and overdue work. */
                                minutes_left: number;
                                id: number;
                                name: string;
                                /** @enum {string} */
                                kind: "chapters" | "assignment" | "habit" | "exam";
                                /** @enum {string} */
                                priority: "low" | "normal" | "high";
                                course_id: number | null;
                                /** @enum {string} */
                                mode: "auto" | "manual";
                                minutes: number | null;
                                /** Format: date-time */
                                due_at: string | null;
                                repeat: string | null;
                                before_each_lesson: boolean;
                                /** @description An assignment's deadlines, in order. */
                                rounds: {
                                    minutes_spent: number;
                                    /** @description Open and overdue work. */
                                    minutes_left: number;
                                    key: number;
                                    /** Format: date-time */
                                    opens_at: string | null;
                                    /** Format: date-time */
                                    due_at: string;
                                    /**
                                     * @description `overdue` waits for a new deadline. `lapsed` is a habit's lost day, or a past exam.
                                     * @enum {string}
                                     */
                                    state: "open" | "done" | "overdue" | "lapsed";
                                }[];
                                /** @description Whether it has no open or overdue work. */
                                finished: boolean;
                                /** @description `minutes`, corrected by how long work has taken. */
                                suggested_minutes: number | null;
                                /** @description The same for similar deadlines from calendars. */
                                family: string | null;
                                /** @description It came from a calendar, and nobody has given a length. */
                                length_assumed: boolean;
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getTaskClassGet: {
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
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            minutes_spent: number;
                            /** @description Open and overdue work. */
                            minutes_left: number;
                            id: number;
                            name: string;
                            /** @enum {string} */
                            kind: "chapters" | "assignment" | "habit" | "exam";
                            /** @enum {string} */
                            priority: "low" | "normal" | "high";
                            course_id: number | null;
                            /** @enum {string} */
                            mode: "auto" | "manual";
                            minutes: number | null;
                            /** Format: date-time */
                            due_at: string | null;
                            repeat: string | null;
                            before_each_lesson: boolean;
                            /** @description An assignment's deadlines, in order. */
                            rounds: {
                                minutes_spent: number;
                                /** @description Open and overdue work. */
                                minutes_left: number;
                                key: number;
                                /** Format: date-time */
                                opens_at: string | null;
                                /** Format: date-time */
                                due_at: string;
                                /**
                                 * @description `overdue` waits for a new deadline. `lapsed` is a habit's lost day, or a past exam.
                                 * @enum {string}
                                 */
                                state: "open" | "done" | "overdue" | "lapsed";
                            }[];
                            /** @description Whether it has no open or overdue work. */
                            finished: boolean;
                            /** @description `minutes`, corrected by how long work has taken. */
                            suggested_minutes: number | null;
                            /** @description The same for similar deadlines from calendars. */
                            family: string | null;
                            /** @description It came from a calendar, and nobody has given a length. */
                            length_assumed: boolean;
                            /** Format: date */
                            start_date: string;
                            /** Format: date */
                            end_date: string;
                            config: {
                                total_slots: number;
                                allow_filler_course?: boolean | null;
                                /** @enum {string} */
                                strategy: "steady" | "rapid";
                                excluded_slots?: number[] | null;
                            };
                            /** Format: date-time */
                            not_before: string | null;
                            exam_minutes: number | null;
                            reviews: boolean | null;
                            /** @description The chapters or topics as listed; for other kinds, the sittings. */
                            items: {
                                id: number;
                                order: number;
                                content: string;
                                minutes?: number;
                                duration: number;
                                embedded_time: {
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                    start_time: string;
                                    end_time: string;
                                } | null;
                            }[];
                            /** @description In study order. */
                            sittings: {
                                id: number;
                                name: string;
                                minutes: number;
                                /**
                                 * @description `overdue` waits for a new deadline. `lapsed` is a habit's lost day, or a past exam.
                                 * @enum {string}
                                 */
                                state: "open" | "done" | "overdue" | "lapsed";
                                /** @enum {string} */
                                progress: "open" | "done" | "missed";
                                /**
                                 * Format: date
                                 * @description `null` while it has no place, as is `start_time`.
                                 */
                                date: string | null;
                                start_time: string | null;
                                round_key: number | null;
                                /** @description The one of `items` that it belongs to. */
                                topic_id: number | null;
                                is_review: boolean;
                                /** @enum {string|null} */
                                recall: "again" | "hard" | "good" | "easy" | null;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTaskClassUpdate: {
        parameters: {
            query: {
                task_class_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name?: string;
                    /** @enum {string} */
                    kind?: "chapters" | "assignment" | "habit" | "exam";
                    /** @enum {string} */
                    priority?: "low" | "normal" | "high";
                    course_id?: number | null;
                    /**
                     * Format: date
                     * @description By default today.
                     */
                    start_date?: string;
                    /**
                     * Format: date
                     * @description By default the deadline's day, or else the term's last.
                     */
                    end_date?: string;
                    /** @enum {string} */
                    mode?: "auto" | "manual";
                    config?: {
                        total_slots?: number;
                        allow_filler_course?: boolean | null;
                        /** @enum {string} */
                        strategy?: "steady" | "rapid";
                        excluded_slots?: number[] | null;
                    };
                    /** @description For each round or day, if it repeats. */
                    minutes?: number | null;
                    /** @description Whether similar deadlines from calendars take `minutes` too. By default, those with no length yet. */
                    for_similar?: boolean;
                    /** @description Where `minutes` is a corrected figure, the one before. */
                    own_estimate?: number;
                    /**
                     * Format: date-time
                     * @description The first deadline, or an exam's start.
                     */
                    due_at?: string | null;
                    /** Format: date-time */
                    not_before?: string | null;
                    /** @description An RRULE, such as `FREQ=WEEKLY;COUNT=12`. */
                    repeat?: string | null;
                    /** @description A round is due at each lesson of `course_id`. */
                    before_each_lesson?: boolean;
                    exam_minutes?: number | null;
                    /** @description Whether the topics of an exam are reviewed. */
                    reviews?: boolean | null;
                    items?: {
                        /** @description In an update, the item that this one is. */
                        id?: number | null;
                        order?: number | null;
                        content: string;
                        /** @description With it the item is planned by the clock. */
                        minutes?: number | null;
                        /** @description In sections. A chapter with neither length takes two. */
                        duration?: number | null;
                        embedded_time?: {
                            week: number;
                            day_of_week: number;
                            section_from?: number;
                            section_to?: number;
                            start_time?: string;
                            end_time?: string;
                        } | null;
                    }[] | null;
                    /** @description New deadlines for single rounds. */
                    rounds?: {
                        key: number;
                        /** Format: date-time */
                        due_at: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteTaskClassDeleteClass: {
        parameters: {
            query: {
                task_class_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteTaskClassDeleteItem: {
        parameters: {
            query: {
                task_item_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postTaskClassInsertIntoSchedule: {
        parameters: {
            query: {
                task_item_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    start_section?: number;
                    end_section?: number;
                    /** @description In place of sections. It stays when the bells change. */
                    start_time?: string;
                    /** @description On the next day, if it is before `start_time`. */
                    end_time?: string;
                    week: number;
                    day_of_week: number;
                    /** @description The host lesson's event id; 0 or absent for free time. */
                    embed_course_event_id?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTaskClassApplyBatchIntoSchedule: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_class_id: number;
                    items: {
                        start_section?: number;
                        end_section?: number;
                        /** @description In place of sections. It stays when the bells change. */
                        start_time?: string;
                        /** @description On the next day, if it is before `start_time`. */
                        end_time?: string;
                        week: number;
                        day_of_week: number;
                        /** @description The host lesson's event id; 0 or absent for free time. */
                        embed_course_event_id?: number | null;
                        task_item_id: number;
                    }[];
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTaskClassMoveItem: {
        parameters: {
            query: {
                task_item_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** Format: date */
                    date?: string;
                    start_section?: number;
                    end_section?: number;
                    /** @description In place of sections. It stays when the bells change. */
                    start_time?: string;
                    /** @description On the next day, if it is before `start_time`. */
                    end_time?: string;
                    week?: number;
                    day_of_week?: number;
                    /** @description The host lesson's event id; 0 or absent for free time. */
                    embed_course_event_id?: number | null;
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteTaskClassUnplaceItem: {
        parameters: {
            query: {
                task_item_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlanningProgress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            done: number[];
                            missed: number[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putPlanningProgress: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    task_item_ids?: number[];
                    /** @description In place of `task_item_ids`. */
                    task_class_id?: number;
                    /** @enum {string} */
                    progress?: "open" | "done" | "missed";
                    /** @description In all: on these items, or on the class's next deadline. */
                    minutes_spent?: number;
                    /** @description Of the same work. It is planned again. */
                    minutes_left?: number;
                    /**
                     * @description How well an exam's topic was remembered.
                     * @enum {string}
                     */
                    recall?: "again" | "hard" | "good" | "easy";
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlanningEstimates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            course_id: number;
                            /** @description Multiply an estimate by this. */
                            factor: number;
                            samples: number;
                        }[];
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlanningSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description When work in minutes may lie. */
                            hours: {
                                start_time: string;
                                end_time: string;
                                days_of_week?: number[];
                            }[];
                            /** @description While `null`, six hours is a preference. */
                            max_minutes_per_day: number | null;
                            /** @description Longer work is split. */
                            max_session_minutes: number;
                            /** @description Between two items in minutes. */
                            break_minutes: number;
                            /** @description Kept free before and after a lesson or a busy event. */
                            travel_minutes: number;
                            study_on_days_off: boolean;
                            /**
                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                             * @enum {string}
                             */
                            repair: "ask" | "auto";
                            /** @description When the plan for the day is sent; `null` is never. */
                            morning_brief_at: string | null;
                            /** @description Whether a deadline that becomes unsafe is told of. */
                            deadline_warnings: boolean;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putPlanningSettings: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description When work in minutes may lie. */
                    hours?: {
                        start_time: string;
                        end_time: string;
                        days_of_week?: number[];
                    }[];
                    /** @description While `null`, six hours is a preference. */
                    max_minutes_per_day?: number | null;
                    /** @description Longer work is split. */
                    max_session_minutes?: number;
                    /** @description Between two items in minutes. */
                    break_minutes?: number;
                    /** @description Kept free before and after a lesson or a busy event. */
                    travel_minutes?: number;
                    study_on_days_off?: boolean;
                    /**
                     * @description With `auto`, a repair that leaves nothing out is saved at once.
                     * @enum {string}
                     */
                    repair?: "ask" | "auto";
                    /** @description When the plan for the day is sent; `null` is never. */
                    morning_brief_at?: string | null;
                    /** @description Whether a deadline that becomes unsafe is told of. */
                    deadline_warnings?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description When work in minutes may lie. */
                            hours: {
                                start_time: string;
                                end_time: string;
                                days_of_week?: number[];
                            }[];
                            /** @description While `null`, six hours is a preference. */
                            max_minutes_per_day: number | null;
                            /** @description Longer work is split. */
                            max_session_minutes: number;
                            /** @description Between two items in minutes. */
                            break_minutes: number;
                            /** @description Kept free before and after a lesson or a busy event. */
                            travel_minutes: number;
                            study_on_days_off: boolean;
                            /**
                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                             * @enum {string}
                             */
                            repair: "ask" | "auto";
                            /** @description When the plan for the day is sent; `null` is never. */
                            morning_brief_at: string | null;
                            /** @description Whether a deadline that becomes unsafe is told of. */
                            deadline_warnings: boolean;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postAgentChat: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
                        /** @description Added as it is; `message` is then only shown. */
                        entry?: ({
                            /** @enum {string} */
                            name: "set_work";
                            input: {
                                work: {
                                    id?: number;
                                    delete?: boolean;
                                    name?: string;
                                    /** @enum {string} */
                                    kind?: "assignment" | "habit" | "exam" | "chapters";
                                    minutes?: number;
                                    due?: string;
                                    not_before?: string;
                                    repeat?: string;
                                    before_each_lesson?: boolean;
                                    topics?: string[];
                                    course_id?: number;
                                    /** @enum {string} */
                                    priority?: "low" | "normal" | "high";
                                }[];
                            };
                        } | {
                            /** @enum {string} */
                            name: "set_events";
                            input: {
                                events?: {
                                    id?: number;
                                    only_on?: string;
                                    delete?: boolean;
                                    title?: string;
                                    start?: string;
                                    end?: string;
                                    repeat?: string;
                                    location?: string;
                                    remind_minutes_before?: number[];
                                }[];
                                todos?: {
                                    id?: number;
                                    delete?: boolean;
                                    done?: boolean;
                                    title?: string;
                                    due?: string;
                                }[];
                            };
                        }) | null;
                        /** @description `entry` replaces what the last reply added. */
                        corrects_last?: boolean | null;
                        request_mode?: string | null;
                        retry_from_user_message_id?: (number | string) | null;
                        retry_from_assistant_message_id?: (number | string) | null;
                        retry_group_id?: (string | "") | null;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Chat Completions chunks with an added `extra`, each with an id, through `[DONE]` */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": {
                        id: string;
                        event?: string;
                        data: string;
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAgentStream: {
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
            /** @description Chat Completions chunks with an added `extra`, each with an id, through `[DONE]` */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": {
                        id: string;
                        event?: string;
                        data: string;
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postAgentCancel: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    conversation_id: string;
                    /** @description The unfinished text that the client was showing. The reply keeps it. */
                    shown_text?: string;
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAgentConversationMeta: {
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
            /** @description Success */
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
                            /** @description It has a preview. Not given in the list. */
                            has_draft?: boolean;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAgentConversationList: {
        parameters: {
            query?: {
                page?: number;
                page_size?: number;
                /** @description Another name for `page_size`, which it overrides. */
                limit?: number;
                status?: "active" | "archived";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                /** @description It has a preview. Not given in the list. */
                                has_draft?: boolean;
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAgentConversationHistory: {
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
            /** @description Success */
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
                                cause?: string;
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
                                        /** @description Absent only in a receipt of format 1. */
                                        start_time?: string;
                                        end_time?: string;
                                    } | null;
                                    to: {
                                        /** Format: date */
                                        date: string;
                                        week: number;
                                        day_of_week: number;
                                        section_from: number;
                                        section_to: number;
                                        /** @description Absent only in a receipt of format 1. */
                                        start_time?: string;
                                        end_time?: string;
                                    } | null;
                                }[];
                                /** @description What changed besides places: goals, rules, events. */
                                edits?: {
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
                                        kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks" | "settings";
                                        text: string;
                                    }[];
                                    ways_out: {
                                        text: string;
                                        /** @description How many more items were placed when it was tried. */
                                        gain: number;
                                        gain_minutes?: number;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                        /** @description Without it, from midnight. */
                                                        start_time?: string;
                                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                                        end_time?: string;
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
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                        /** @description Without it, from midnight. */
                                                        start_time?: string;
                                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                                        end_time?: string;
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
                                                        start_time?: string;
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
                                                /** @description Refused unless the rule is still this. */
                                                was?: {
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    soft?: boolean;
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                        /** @description Without it, from midnight. */
                                                        start_time?: string;
                                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                                        end_time?: string;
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
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                        /** @description Without it, from midnight. */
                                                        start_time?: string;
                                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                                        end_time?: string;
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
                                                        start_time?: string;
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
                                                };
                                            }[];
                                            edit_classes?: {
                                                task_class_id: number;
                                                /** Format: date */
                                                end_date?: string;
                                                allow_filler_course?: boolean;
                                                excluded_slots?: number[];
                                            }[];
                                            edit_settings?: {
                                                /** @description When work in minutes may lie. */
                                                hours?: {
                                                    start_time: string;
                                                    end_time: string;
                                                    days_of_week?: number[];
                                                }[];
                                                /** @description While `null`, six hours is a preference. */
                                                max_minutes_per_day?: number | null;
                                                /** @description Longer work is split. */
                                                max_session_minutes?: number;
                                                /** @description Between two items in minutes. */
                                                break_minutes?: number;
                                                /** @description Kept free before and after a lesson or a busy event. */
                                                travel_minutes?: number;
                                                study_on_days_off?: boolean;
                                                /**
                                                 * @description With `auto`, a repair that leaves nothing out is saved at once.
                                                 * @enum {string}
                                                 */
                                                repair?: "ask" | "auto";
                                                /** @description When the plan for the day is sent; `null` is never. */
                                                morning_brief_at?: string | null;
                                                /** @description Whether a deadline that becomes unsafe is told of. */
                                                deadline_warnings?: boolean;
                                            };
                                        };
                                    }[];
                                }[];
                                shortage?: {
                                    /** @description How many would have to go for the rest to keep every rule. */
                                    items: number;
                                    minutes: number;
                                    /** @description Up to three, those that gain most first. */
                                    ways_out: {
                                        text: string;
                                        /** @description How many more items were placed when it was tried. */
                                        gain: number;
                                        gain_minutes?: number;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                        /** @description Without it, from midnight. */
                                                        start_time?: string;
                                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                                        end_time?: string;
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
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                        /** @description Without it, from midnight. */
                                                        start_time?: string;
                                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                                        end_time?: string;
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
                                                        start_time?: string;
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
                                                /** @description Refused unless the rule is still this. */
                                                was?: {
                                                    task_class_ids?: number[];
                                                    task_ids?: number[];
                                                    except_task_class_ids?: number[];
                                                    except_task_ids?: number[];
                                                    soft?: boolean;
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                        /** @description Without it, from midnight. */
                                                        start_time?: string;
                                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                                        end_time?: string;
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
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
                                                    except_times?: {
                                                        days_of_week?: number[];
                                                        weeks?: number[];
                                                        dates?: string[];
                                                        sections?: number[];
                                                        /** @description Without it, from midnight. */
                                                        start_time?: string;
                                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                                        end_time?: string;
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
                                                        start_time?: string;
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
                                                };
                                            }[];
                                            edit_classes?: {
                                                task_class_id: number;
                                                /** Format: date */
                                                end_date?: string;
                                                allow_filler_course?: boolean;
                                                excluded_slots?: number[];
                                            }[];
                                            edit_settings?: {
                                                /** @description When work in minutes may lie. */
                                                hours?: {
                                                    start_time: string;
                                                    end_time: string;
                                                    days_of_week?: number[];
                                                }[];
                                                /** @description While `null`, six hours is a preference. */
                                                max_minutes_per_day?: number | null;
                                                /** @description Longer work is split. */
                                                max_session_minutes?: number;
                                                /** @description Between two items in minutes. */
                                                break_minutes?: number;
                                                /** @description Kept free before and after a lesson or a busy event. */
                                                travel_minutes?: number;
                                                study_on_days_off?: boolean;
                                                /**
                                                 * @description With `auto`, a repair that leaves nothing out is saved at once.
                                                 * @enum {string}
                                                 */
                                                repair?: "ask" | "auto";
                                                /** @description When the plan for the day is sent; `null` is never. */
                                                morning_brief_at?: string | null;
                                                /** @description Whether a deadline that becomes unsafe is told of. */
                                                deadline_warnings?: boolean;
                                            };
                                        };
                                    }[];
                                };
                            };
                            /** @description What the message was read as, for a card to correct. */
                            understood?: {
                                entry: {
                                    /** @enum {string} */
                                    name: "set_work";
                                    input: {
                                        work: {
                                            id?: number;
                                            delete?: boolean;
                                            name?: string;
                                            /** @enum {string} */
                                            kind?: "assignment" | "habit" | "exam" | "chapters";
                                            minutes?: number;
                                            due?: string;
                                            not_before?: string;
                                            repeat?: string;
                                            before_each_lesson?: boolean;
                                            topics?: string[];
                                            course_id?: number;
                                            /** @enum {string} */
                                            priority?: "low" | "normal" | "high";
                                        }[];
                                    };
                                } | {
                                    /** @enum {string} */
                                    name: "set_events";
                                    input: {
                                        events?: {
                                            id?: number;
                                            only_on?: string;
                                            delete?: boolean;
                                            title?: string;
                                            start?: string;
                                            end?: string;
                                            repeat?: string;
                                            location?: string;
                                            remind_minutes_before?: number[];
                                        }[];
                                        todos?: {
                                            id?: number;
                                            delete?: boolean;
                                            done?: boolean;
                                            title?: string;
                                            due?: string;
                                        }[];
                                    };
                                };
                                /** @description If not, it is a guess that waits to be completed. */
                                is_added: boolean;
                            };
                            /**
                             * @description What has become of an unsaved `receipt`.
                             * @enum {string}
                             */
                            draft_outcome?: "saved" | "discarded";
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putAgentConversation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                            /** @description It has a preview. Not given in the list. */
                            has_draft?: boolean;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteAgentConversation: {
        parameters: {
            query: {
                conversation_id: string;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAdminModel: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putAdminModel: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteAdminModel: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postAdminModelTest: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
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
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAgentDraftAgenda: {
        parameters: {
            query: {
                from: string;
                to: string;
                conversation_id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                /** @description The first that holds a date gives its sections. */
                                other_bells: {
                                    /** Format: date */
                                    from: string;
                                    /** Format: date */
                                    to: string;
                                    sections: {
                                        start: string;
                                        end: string;
                                    }[];
                                }[];
                                has_sections: boolean;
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
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    event_id: number;
                                    name: string;
                                    course_id: number;
                                    location: string;
                                    embeddable: boolean;
                                    /** @description Whether it was given by the clock, not in sections. */
                                    by_clock: boolean;
                                }[];
                                items: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    event_id: number;
                                    name: string;
                                    task_item_id: number;
                                    task_class_id: number;
                                    class_name: string;
                                    order: number;
                                    duration: number;
                                    minutes: number;
                                    /** Format: date-time */
                                    due_at: string | null;
                                    /** @description The listed chapter or topic that it is a sitting of. */
                                    topic: string | null;
                                    is_review: boolean;
                                    /** @enum {string} */
                                    progress: "open" | "done" | "missed";
                                    /** @description Whether it was given by the clock, not in sections. */
                                    by_clock: boolean;
                                    host_event_id: number | null;
                                }[];
                                /** @description Those that start on this day. */
                                events: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    event_id: number;
                                    name: string;
                                    /**
                                     * Format: date
                                     * @description Of its start.
                                     */
                                    date: string;
                                    /**
                                     * Format: date
                                     * @description Of `end_time`. An all-day event ends at 00:00 of the day after.
                                     */
                                    end_date: string;
                                    /**
                                     * Format: date-time
                                     * @description Its start, which names it in a series.
                                     */
                                    occurrence: string;
                                    all_day: boolean;
                                    /** @description Whether it keeps study out of its time. */
                                    busy: boolean;
                                    location: string;
                                    recurring: boolean;
                                    /** @description For an occurrence that was changed alone, its series. */
                                    series_id: number | null;
                                    /** @enum {string} */
                                    source: "manual" | "file" | "subscription";
                                }[];
                                /** @description Events of an earlier day that last into this one. */
                                continuing: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    event_id: number;
                                    name: string;
                                    /**
                                     * Format: date
                                     * @description Of its start.
                                     */
                                    date: string;
                                    /**
                                     * Format: date
                                     * @description Of `end_time`. An all-day event ends at 00:00 of the day after.
                                     */
                                    end_date: string;
                                    /**
                                     * Format: date-time
                                     * @description Its start, which names it in a series.
                                     */
                                    occurrence: string;
                                    all_day: boolean;
                                    /** @description Whether it keeps study out of its time. */
                                    busy: boolean;
                                    location: string;
                                    recurring: boolean;
                                    /** @description For an occurrence that was changed alone, its series. */
                                    series_id: number | null;
                                    /** @enum {string} */
                                    source: "manual" | "file" | "subscription";
                                }[];
                                deadlines: {
                                    name: string;
                                    /** Format: date-time */
                                    due_at: string;
                                    done: boolean;
                                    task_class_id?: number;
                                    todo_id?: number;
                                    event_id?: number;
                                }[];
                            }[];
                            unplaced: {
                                task_item_id: number;
                                task_class_id: number;
                                class_name: string;
                                name: string;
                                order: number;
                                duration: number;
                                /** @description `null` for an item that keeps to the bells and has no place. */
                                minutes: number | null;
                                /** Format: date-time */
                                due_at: string | null;
                                /** @description The listed chapter or topic that it is a sitting of. */
                                topic: string | null;
                                is_review: boolean;
                                /** @enum {string} */
                                progress: "open" | "done" | "missed";
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAgentSchedulePreview: {
        parameters: {
            query: {
                conversation_id: string;
                /** @description Of the rules in `edits`. */
                language?: "en" | "zh";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                /** @description Absent only in a receipt of format 1. */
                                start_time?: string;
                                end_time?: string;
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
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                            }[];
                            edits: {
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
                            /** @description What its last plan could not fit, while that holds. */
                            shortfall?: {
                                /** @description How many would have to go for the rest to keep every rule. */
                                items: number;
                                minutes: number;
                                /** @description Up to three, those that gain most first. */
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                                task_item_ids: number[];
                                /** @description Of the first few task classes concerned. */
                                names: string[];
                                reasons: string[];
                            };
                            can_undo: boolean;
                            can_redo: boolean;
                            /** @description Why drafted changes are no longer possible. */
                            overtaken: string[];
                            /** Format: date-time */
                            generated_at: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postAgentApply: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                            }[];
                            /** @description What changed besides places: goals, rules, events. */
                            edits?: {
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
                                    kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks" | "settings";
                                    text: string;
                                }[];
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            }[];
                            shortage?: {
                                /** @description How many would have to go for the rest to keep every rule. */
                                items: number;
                                minutes: number;
                                /** @description Up to three, those that gain most first. */
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            };
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAgentDrafts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Those with something to save, the latest first. */
                            drafts: {
                                conversation_id: string;
                                title: string;
                                /** Format: date-time */
                                changed_at: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postAgentUndo: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                            }[];
                            /** @description What changed besides places: goals, rules, events. */
                            edits?: {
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
                                    kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks" | "settings";
                                    text: string;
                                }[];
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            }[];
                            shortage?: {
                                /** @description How many would have to go for the rest to keep every rule. */
                                items: number;
                                minutes: number;
                                /** @description Up to three, those that gain most first. */
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            };
                            revision: number;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postAgentRedo: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                            }[];
                            /** @description What changed besides places: goals, rules, events. */
                            edits?: {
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
                                    kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks" | "settings";
                                    text: string;
                                }[];
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            }[];
                            shortage?: {
                                /** @description How many would have to go for the rest to keep every rule. */
                                items: number;
                                minutes: number;
                                /** @description Up to three, those that gain most first. */
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            };
                            revision: number;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteAgentDraft: {
        parameters: {
            query: {
                conversation_id: string;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getRules: {
        parameters: {
            query?: {
                conversation_id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            rules: {
                                id: number;
                                rule: {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                        start_time?: string;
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
                                };
                                words: string;
                                /** @enum {string} */
                                scope: "standing" | "conversation";
                                text: string;
                                wording: {
                                    en: string;
                                    zh: string;
                                };
                                overridden: boolean;
                                /** @description Its time is over. */
                                expired: boolean;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postRules: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    conversation_id?: string;
                    rules: ({
                        task_class_ids?: number[];
                        task_ids?: number[];
                        except_task_class_ids?: number[];
                        except_task_ids?: number[];
                        soft?: boolean;
                        days_of_week?: number[];
                        weeks?: number[];
                        dates?: string[];
                        sections?: number[];
                        /** @description Without it, from midnight. */
                        start_time?: string;
                        /** @description Without it, until midnight; before `start_time`, the next day. */
                        end_time?: string;
                        except_times?: {
                            days_of_week?: number[];
                            weeks?: number[];
                            dates?: string[];
                            sections?: number[];
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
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
                        /** @description Without it, from midnight. */
                        start_time?: string;
                        /** @description Without it, until midnight; before `start_time`, the next day. */
                        end_time?: string;
                        except_times?: {
                            days_of_week?: number[];
                            weeks?: number[];
                            dates?: string[];
                            sections?: number[];
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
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
                            start_time?: string;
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
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            added: {
                                id: number;
                                rule: {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                        start_time?: string;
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
                                };
                                words: string;
                                /** @enum {string} */
                                scope: "standing" | "conversation";
                                text: string;
                                wording: {
                                    en: string;
                                    zh: string;
                                };
                            }[];
                            replaced: {
                                id: number;
                                rule: {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                        start_time?: string;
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
                                };
                                words: string;
                                /** @enum {string} */
                                scope: "standing" | "conversation";
                                text: string;
                                wording: {
                                    en: string;
                                    zh: string;
                                };
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteRules: {
        parameters: {
            query: {
                conversation_id?: string;
                id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postAgentPlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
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
                        /** @description Without it, from midnight. */
                        start_time?: string;
                        /** @description Without it, until midnight; before `start_time`, the next day. */
                        end_time?: string;
                        except_times?: {
                            days_of_week?: number[];
                            weeks?: number[];
                            dates?: string[];
                            sections?: number[];
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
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
                        /** @description Without it, from midnight. */
                        start_time?: string;
                        /** @description Without it, until midnight; before `start_time`, the next day. */
                        end_time?: string;
                        except_times?: {
                            days_of_week?: number[];
                            weeks?: number[];
                            dates?: string[];
                            sections?: number[];
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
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
                            start_time?: string;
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
                    /** @description `false`: the rules bind this draft, and are not saved. */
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
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
                            except_times?: {
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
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
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
                            except_times?: {
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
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
                                start_time?: string;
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
                        /** @description Refused unless the rule is still this. */
                        was?: {
                            task_class_ids?: number[];
                            task_ids?: number[];
                            except_task_class_ids?: number[];
                            except_task_ids?: number[];
                            soft?: boolean;
                            days_of_week?: number[];
                            weeks?: number[];
                            dates?: string[];
                            sections?: number[];
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
                            except_times?: {
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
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
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
                            except_times?: {
                                days_of_week?: number[];
                                weeks?: number[];
                                dates?: string[];
                                sections?: number[];
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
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
                                start_time?: string;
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
                        };
                    }[];
                    edit_classes?: {
                        task_class_id: number;
                        /** Format: date */
                        end_date?: string;
                        allow_filler_course?: boolean;
                        excluded_slots?: number[];
                    }[];
                    edit_settings?: {
                        /** @description When work in minutes may lie. */
                        hours?: {
                            start_time: string;
                            end_time: string;
                            days_of_week?: number[];
                        }[];
                        /** @description While `null`, six hours is a preference. */
                        max_minutes_per_day?: number | null;
                        /** @description Longer work is split. */
                        max_session_minutes?: number;
                        /** @description Between two items in minutes. */
                        break_minutes?: number;
                        /** @description Kept free before and after a lesson or a busy event. */
                        travel_minutes?: number;
                        study_on_days_off?: boolean;
                        /**
                         * @description With `auto`, a repair that leaves nothing out is saved at once.
                         * @enum {string}
                         */
                        repair?: "ask" | "auto";
                        /** @description When the plan for the day is sent; `null` is never. */
                        morning_brief_at?: string | null;
                        /** @description Whether a deadline that becomes unsafe is told of. */
                        deadline_warnings?: boolean;
                    };
                    conversation_id: string;
                    /**
                     * @description Of reasons, notes and ways out.
                     * @enum {string}
                     */
                    language?: "en" | "zh";
                };
            };
        };
        responses: {
            /** @description Success */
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
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                            }[];
                            /** @description What changed besides places: goals, rules, events. */
                            edits?: {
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
                            unfit: {
                                task_item_id: number;
                                name: string;
                                stays: boolean;
                                /** @enum {string} */
                                verdict: "impossible" | "not_found";
                                reason: string;
                                in_the_way: {
                                    /** @enum {string} */
                                    kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks" | "settings";
                                    text: string;
                                }[];
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            }[];
                            /** @description Absent if everything fits. */
                            shortage?: {
                                /** @description How many would have to go for the rest to keep every rule. */
                                items: number;
                                minutes: number;
                                /** @description Up to three, those that gain most first. */
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            };
                            conversation_id: string;
                            revision: number;
                            replaced_rules: {
                                id: number;
                                rule: {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                        start_time?: string;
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
                                };
                                words: string;
                                /** @enum {string} */
                                scope: "standing" | "conversation";
                                text: string;
                                wording: {
                                    en: string;
                                    zh: string;
                                };
                            }[];
                            broken_preferences: number;
                            /** @description Days over six hours, while the student has set no daily limit. */
                            long_days: {
                                /** Format: date */
                                date: string;
                                minutes: number;
                            }[];
                            /** @description What the student should know about the plan, in sentences. */
                            notes: string[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postAgentCatchUp: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                            }[];
                            /** @description What changed besides places: goals, rules, events. */
                            edits?: {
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
                            unfit: {
                                task_item_id: number;
                                name: string;
                                stays: boolean;
                                /** @enum {string} */
                                verdict: "impossible" | "not_found";
                                reason: string;
                                in_the_way: {
                                    /** @enum {string} */
                                    kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks" | "settings";
                                    text: string;
                                }[];
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            }[];
                            /** @description Absent if everything fits. */
                            shortage?: {
                                /** @description How many would have to go for the rest to keep every rule. */
                                items: number;
                                minutes: number;
                                /** @description Up to three, those that gain most first. */
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            };
                            conversation_id: string;
                            revision: number;
                            replaced_rules: {
                                id: number;
                                rule: {
                                    task_class_ids?: number[];
                                    task_ids?: number[];
                                    except_task_class_ids?: number[];
                                    except_task_ids?: number[];
                                    soft?: boolean;
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                        start_time?: string;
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
                                };
                                words: string;
                                /** @enum {string} */
                                scope: "standing" | "conversation";
                                text: string;
                                wording: {
                                    en: string;
                                    zh: string;
                                };
                            }[];
                            broken_preferences: number;
                            /** @description Days over six hours, while the student has set no daily limit. */
                            long_days: {
                                /** Format: date */
                                date: string;
                                minutes: number;
                            }[];
                            /** @description What the student should know about the plan, in sentences. */
                            notes: string[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postAgentMove: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    conversation_id: string;
                    task_item_id: number;
                    to: {
                        start_section?: number;
                        end_section?: number;
                        /** @description In place of sections. It stays when the bells change. */
                        start_time?: string;
                        /** @description On the next day, if it is before `start_time`. */
                        end_time?: string;
                        /** Format: date */
                        date: string;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Success */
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
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                            }[];
                            /** @description What changed besides places: goals, rules, events. */
                            edits?: {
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
                                    kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks" | "settings";
                                    text: string;
                                }[];
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            }[];
                            shortage?: {
                                /** @description How many would have to go for the rest to keep every rule. */
                                items: number;
                                minutes: number;
                                /** @description Up to three, those that gain most first. */
                                ways_out: {
                                    text: string;
                                    /** @description How many more items were placed when it was tried. */
                                    gain: number;
                                    gain_minutes?: number;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                            /** @description Without it, from midnight. */
                                            start_time?: string;
                                            /** @description Without it, until midnight; before `start_time`, the next day. */
                                            end_time?: string;
                                            except_times?: {
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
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
                                                start_time?: string;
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
                                        /** @description `false`: the rules bind this draft, and are not saved. */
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            /** @description Refused unless the rule is still this. */
                                            was?: {
                                                task_class_ids?: number[];
                                                task_ids?: number[];
                                                except_task_class_ids?: number[];
                                                except_task_ids?: number[];
                                                soft?: boolean;
                                                days_of_week?: number[];
                                                weeks?: number[];
                                                dates?: string[];
                                                sections?: number[];
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                /** @description Without it, from midnight. */
                                                start_time?: string;
                                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                                end_time?: string;
                                                except_times?: {
                                                    days_of_week?: number[];
                                                    weeks?: number[];
                                                    dates?: string[];
                                                    sections?: number[];
                                                    /** @description Without it, from midnight. */
                                                    start_time?: string;
                                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                                    end_time?: string;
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
                                                    start_time?: string;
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
                                            };
                                        }[];
                                        edit_classes?: {
                                            task_class_id: number;
                                            /** Format: date */
                                            end_date?: string;
                                            allow_filler_course?: boolean;
                                            excluded_slots?: number[];
                                        }[];
                                        edit_settings?: {
                                            /** @description When work in minutes may lie. */
                                            hours?: {
                                                start_time: string;
                                                end_time: string;
                                                days_of_week?: number[];
                                            }[];
                                            /** @description While `null`, six hours is a preference. */
                                            max_minutes_per_day?: number | null;
                                            /** @description Longer work is split. */
                                            max_session_minutes?: number;
                                            /** @description Between two items in minutes. */
                                            break_minutes?: number;
                                            /** @description Kept free before and after a lesson or a busy event. */
                                            travel_minutes?: number;
                                            study_on_days_off?: boolean;
                                            /**
                                             * @description With `auto`, a repair that leaves nothing out is saved at once.
                                             * @enum {string}
                                             */
                                            repair?: "ask" | "auto";
                                            /** @description When the plan for the day is sent; `null` is never. */
                                            morning_brief_at?: string | null;
                                            /** @description Whether a deadline that becomes unsafe is told of. */
                                            deadline_warnings?: boolean;
                                        };
                                    };
                                }[];
                            };
                            conversation_id: string;
                            revision: number;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlanningExplain: {
        parameters: {
            query: {
                conversation_id?: string;
                task_item_id: number;
                date?: string;
                start_section?: number;
                end_section?: number;
                /** @description In place of sections. It stays when the bells change. */
                start_time?: string;
                /** @description On the next day, if it is before `start_time`. */
                end_time?: string;
                language?: "en" | "zh";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            task_item_id: number;
                            name: string;
                            position: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                /** Format: date */
                                date: string;
                            } | null;
                            allowed: boolean;
                            in_the_way: {
                                /** @enum {string} */
                                kind: "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks" | "settings";
                                text: string;
                            }[];
                            reasons: string[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlanningPlaces: {
        parameters: {
            query: {
                conversation_id?: string;
                task_item_id: number;
                /** @description Of the current term; or give `from` and `to`. */
                week?: number;
                from?: string;
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            places: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                /** Format: date */
                                date: string;
                                day_of_week: number;
                                preferred: boolean;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlanningSlack: {
        parameters: {
            query?: {
                conversation_id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            classes: {
                                task_class_id: number;
                                name: string;
                                /** Format: date */
                                end_date: string;
                                needed_minutes: number;
                                usable_minutes: number;
                                needed_sections: number;
                                usable_sections: number;
                                slack_sections: number;
                                /** @enum {string} */
                                status: "ok" | "tight" | "short";
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScheduleSmartPlanning: {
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
            /** @description Success */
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
                        }[];
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postScheduleSmartPlanningMulti: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_class_ids: number[];
                };
            };
        };
        responses: {
            /** @description Success */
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
                        }[];
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlanningProposal: {
        parameters: {
            query?: {
                /** @description English if absent. */
                language?: "en" | "zh";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            proposal: {
                                /** @description For `POST /agent/apply` and `DELETE /agent/draft`. */
                                conversation_id: string;
                                reason: string;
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
                                        /** @description Absent only in a receipt of format 1. */
                                        start_time?: string;
                                        end_time?: string;
                                    } | null;
                                    to: {
                                        /** Format: date */
                                        date: string;
                                        week: number;
                                        day_of_week: number;
                                        section_from: number;
                                        section_to: number;
                                        /** @description Absent only in a receipt of format 1. */
                                        start_time?: string;
                                        end_time?: string;
                                    } | null;
                                }[];
                                /** @description How many items it finds no place for. */
                                left_out: number;
                            } | null;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlanningOutlook: {
        parameters: {
            query?: {
                /** @description English if absent. */
                language?: "en" | "zh";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            running: {
                                task_item_id: number;
                                task_class_id: number;
                                name: string;
                                class_name: string;
                                minutes: number;
                                /** Format: date-time */
                                started_at: string;
                                minutes_before: number;
                            } | null;
                            /** @description Past items that nobody has marked, the earliest first. */
                            unmarked: {
                                task_item_id: number;
                                task_class_id: number;
                                name: string;
                                class_name: string;
                                minutes: number;
                                /** Format: date */
                                date: string;
                                start_time: string;
                                end_time: string;
                            }[];
                            /** @description Other open items that have no place, or one where they may not be. */
                            troubles: {
                                task_item_id: number;
                                task_class_id: number;
                                name: string;
                                class_name: string;
                                minutes: number;
                                /** @enum {string} */
                                cause: "unplaced" | "missed" | "rule" | "course" | "item" | "order" | "class_dates" | "past" | "done" | "blocks" | "settings";
                                text: string;
                            }[];
                            /** @description Those with work left, the earliest first. */
                            deadlines: {
                                task_class_id: number;
                                name: string;
                                is_exam: boolean;
                                /** Format: date-time */
                                due_at: string;
                                minutes_left: number;
                                minutes_short: number;
                                /**
                                 * @description `unplanned` work has no usable place but would fit. `short` work would not.
                                 * @enum {string}
                                 */
                                status: "safe" | "unplanned" | "short" | "overdue";
                            }[];
                            proposal: {
                                /** @description For `POST /agent/apply` and `DELETE /agent/draft`. */
                                conversation_id: string;
                                reason: string;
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
                                        /** @description Absent only in a receipt of format 1. */
                                        start_time?: string;
                                        end_time?: string;
                                    } | null;
                                    to: {
                                        /** Format: date */
                                        date: string;
                                        week: number;
                                        day_of_week: number;
                                        section_from: number;
                                        section_to: number;
                                        /** @description Absent only in a receipt of format 1. */
                                        start_time?: string;
                                        end_time?: string;
                                    } | null;
                                }[];
                                /** @description How many items it finds no place for. */
                                left_out: number;
                            } | null;
                            /** @description The last repair that was saved unasked, for a day or until it is undone. */
                            repaired: {
                                step_id: number;
                                /** Format: date-time */
                                at: string;
                                reason: string;
                            } | null;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postPlanningTrial: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rules: ({
                        task_class_ids?: number[];
                        task_ids?: number[];
                        except_task_class_ids?: number[];
                        except_task_ids?: number[];
                        soft?: boolean;
                        days_of_week?: number[];
                        weeks?: number[];
                        dates?: string[];
                        sections?: number[];
                        /** @description Without it, from midnight. */
                        start_time?: string;
                        /** @description Without it, until midnight; before `start_time`, the next day. */
                        end_time?: string;
                        except_times?: {
                            days_of_week?: number[];
                            weeks?: number[];
                            dates?: string[];
                            sections?: number[];
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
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
                        /** @description Without it, from midnight. */
                        start_time?: string;
                        /** @description Without it, until midnight; before `start_time`, the next day. */
                        end_time?: string;
                        except_times?: {
                            days_of_week?: number[];
                            weeks?: number[];
                            dates?: string[];
                            sections?: number[];
                            /** @description Without it, from midnight. */
                            start_time?: string;
                            /** @description Without it, until midnight; before `start_time`, the next day. */
                            end_time?: string;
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
                            start_time?: string;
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
                    /** @description To try it on that draft. */
                    conversation_id?: string;
                    /** @enum {string} */
                    language?: "en" | "zh";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Whether all that fits now would still fit. */
                            is_possible: boolean;
                            answer: string;
                            /** @description What would move. */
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
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                                to: {
                                    /** Format: date */
                                    date: string;
                                    week: number;
                                    day_of_week: number;
                                    section_from: number;
                                    section_to: number;
                                    /** @description Absent only in a receipt of format 1. */
                                    start_time?: string;
                                    end_time?: string;
                                } | null;
                            }[];
                            left_out: {
                                task_item_id: number;
                                name: string;
                                class_name: string;
                            }[];
                            minutes_short: number;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postPlanningStart: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    task_item_id: number;
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postPlanningStop: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description `rest_later` ends this sitting, and makes another of what it fell short by.
                     * @enum {string}
                     */
                    outcome: "done" | "paused" | "rest_later";
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            task_item_id: number;
                            minutes_spent: number;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlanningReview: {
        parameters: {
            query?: {
                /** @description This week's Monday if absent. */
                from?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Of the items that had a place on those days, even if moved since. */
                            planned_minutes: number;
                            /** @description As reported, or else as planned. */
                            done_minutes: number;
                            planned_items: number;
                            done_items: number;
                            /** Format: date */
                            from: string;
                            /** Format: date */
                            to: string;
                            /** @description A goal without a course stands for itself. */
                            courses: {
                                /** @description Of the items that had a place on those days, even if moved since. */
                                planned_minutes: number;
                                /** @description As reported, or else as planned. */
                                done_minutes: number;
                                planned_items: number;
                                done_items: number;
                                name: string;
                                course_id?: number;
                                task_class_id?: number;
                            }[];
                            days: {
                                /** @description Of the items that had a place on those days, even if moved since. */
                                planned_minutes: number;
                                /** @description As reported, or else as planned. */
                                done_minutes: number;
                                planned_items: number;
                                done_items: number;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postTaskCreate: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
                    /** @description With a length, it leaves the list and becomes an assignment. */
                    minutes?: number;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            /** @description The assignment that it has just become. */
                            task_class_id?: number;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getTaskGet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                            /** @description The assignment that it has just become. */
                            task_class_id?: number;
                        }[];
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTaskUpdate: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
                    /** @description With a length, it leaves the list and becomes an assignment. */
                    minutes?: number;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            /** @description The assignment that it has just become. */
                            task_class_id?: number;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteTaskDelete: {
        parameters: {
            query: {
                task_id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTaskUndoDelete: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                            /** @description The assignment that it has just become. */
                            task_class_id?: number;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTaskComplete: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putTaskUndoComplete: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScheduleHistory: {
        parameters: {
            query?: {
                /** @description The `next_before` of the page before. */
                before?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postScheduleUndo: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description The latest if absent. */
                    step_id?: number;
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postScheduleRedo: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description The latest if absent. */
                    step_id?: number;
                };
            };
        };
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScheduleLog: {
        parameters: {
            query?: {
                stream?: "schedule" | "todos";
                /** @description The last `streamseq` that the subscriber has. */
                after?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSubscriberStreams: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        /** @description User ids, by stream. */
                        data: {
                            schedule: number[];
                            todos: number[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSubscriberLog: {
        parameters: {
            query: {
                stream?: "schedule" | "todos";
                /** @description The last `streamseq` that the subscriber has. */
                after?: number;
                limit?: number;
                user_id: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postCalendarImport: {
        parameters: {
            query?: {
                dry_run?: boolean;
                /** @description Turns the file's alarms into reminders. */
                alarms?: boolean;
                /** @description Makes an assignment of each deadline, which then follows its source. */
                deadlines_as_work?: boolean;
                /** @description Ignored; content decides. */
                filename?: string;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            added: number;
                            updated: number;
                            unchanged: number;
                            removed: number;
                            displaced: {
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                            /** @description What became of assignments. `left_out` did not fit the limit on unfinished work. */
                            work?: {
                                added: number;
                                moved: number;
                                removed: number;
                                left_out: number;
                            };
                            skipped: {
                                where: string;
                                reason: string;
                            }[];
                            /** @description What was assumed, for the student to check. */
                            notes: string[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCalendarExport: {
        parameters: {
            query?: {
                lessons?: boolean;
                study?: boolean;
                events?: boolean;
                /** @description With `events`, those of subscribed calendars. */
                subscribed?: boolean;
                alarms?: boolean;
                /** @description Before lessons and study blocks. Events have their own reminders. */
                alarm_minutes?: number;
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
                    "text/calendar": string;
                };
            };
            /** @description The calendar still has the ETag in If-None-Match. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCalendarFeed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Anyone who has it can read the calendar. Null while off. */
                            url: string | null;
                            webcal_url: string | null;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postCalendarFeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Anyone who has it can read the calendar. Null while off. */
                            url: string | null;
                            webcal_url: string | null;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteCalendarFeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCalendarFeedFile: {
        parameters: {
            query?: {
                lessons?: boolean;
                study?: boolean;
                events?: boolean;
                /** @description With `events`, those of subscribed calendars. */
                subscribed?: boolean;
                alarms?: boolean;
                /** @description Before lessons and study blocks. Events have their own reminders. */
                alarm_minutes?: number;
            };
            header?: never;
            path: {
                file: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description The calendar still has the ETag in If-None-Match. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCalendarSubscriptions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            subscriptions: {
                                id: number;
                                name: string;
                                url: string;
                                alarms: boolean;
                                deadlines_as_work: boolean;
                                /** Format: date-time */
                                checked_at: string;
                                /** @description Why the last check failed. The events stay meanwhile. */
                                error: string | null;
                                last_import: {
                                    added: number;
                                    updated: number;
                                    unchanged: number;
                                    removed: number;
                                    displaced: {
                                        /** @description For what was given by the clock, the nearest. */
                                        start_section: number;
                                        end_section: number;
                                        start_time: string;
                                        /** @description On the next day, if it is before `start_time`. */
                                        end_time: string;
                                        task_item_id: number;
                                        name: string;
                                        /** Format: date */
                                        date: string;
                                    }[];
                                    /** @description What became of assignments. `left_out` did not fit the limit on unfinished work. */
                                    work?: {
                                        added: number;
                                        moved: number;
                                        removed: number;
                                        left_out: number;
                                    };
                                    skipped: {
                                        where: string;
                                        reason: string;
                                    }[];
                                    /** @description What was assumed, for the student to check. */
                                    notes: string[];
                                } | null;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putCalendarSubscriptions: {
        parameters: {
            query: {
                id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    deadlines_as_work: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            name: string;
                            url: string;
                            alarms: boolean;
                            deadlines_as_work: boolean;
                            /** Format: date-time */
                            checked_at: string;
                            /** @description Why the last check failed. The events stay meanwhile. */
                            error: string | null;
                            last_import: {
                                added: number;
                                updated: number;
                                unchanged: number;
                                removed: number;
                                displaced: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    task_item_id: number;
                                    name: string;
                                    /** Format: date */
                                    date: string;
                                }[];
                                /** @description What became of assignments. `left_out` did not fit the limit on unfinished work. */
                                work?: {
                                    added: number;
                                    moved: number;
                                    removed: number;
                                    left_out: number;
                                };
                                skipped: {
                                    where: string;
                                    reason: string;
                                }[];
                                /** @description What was assumed, for the student to check. */
                                notes: string[];
                            } | null;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postCalendarSubscriptions: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description http, https or webcal. */
                    url: string;
                    name?: string;
                    /**
                     * @description Turns the calendar's alarms into reminders.
                     * @default false
                     */
                    alarms?: boolean;
                    /**
                     * @description Makes an assignment of each deadline, which then follows its source.
                     * @default false
                     */
                    deadlines_as_work?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            name: string;
                            url: string;
                            alarms: boolean;
                            deadlines_as_work: boolean;
                            /** Format: date-time */
                            checked_at: string;
                            /** @description Why the last check failed. The events stay meanwhile. */
                            error: string | null;
                            last_import: {
                                added: number;
                                updated: number;
                                unchanged: number;
                                removed: number;
                                displaced: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    task_item_id: number;
                                    name: string;
                                    /** Format: date */
                                    date: string;
                                }[];
                                /** @description What became of assignments. `left_out` did not fit the limit on unfinished work. */
                                work?: {
                                    added: number;
                                    moved: number;
                                    removed: number;
                                    left_out: number;
                                };
                                skipped: {
                                    where: string;
                                    reason: string;
                                }[];
                                /** @description What was assumed, for the student to check. */
                                notes: string[];
                            } | null;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteCalendarSubscriptions: {
        parameters: {
            query: {
                id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postCalendarSubscriptionsRefresh: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                            name: string;
                            url: string;
                            alarms: boolean;
                            deadlines_as_work: boolean;
                            /** Format: date-time */
                            checked_at: string;
                            /** @description Why the last check failed. The events stay meanwhile. */
                            error: string | null;
                            last_import: {
                                added: number;
                                updated: number;
                                unchanged: number;
                                removed: number;
                                displaced: {
                                    /** @description For what was given by the clock, the nearest. */
                                    start_section: number;
                                    end_section: number;
                                    start_time: string;
                                    /** @description On the next day, if it is before `start_time`. */
                                    end_time: string;
                                    task_item_id: number;
                                    name: string;
                                    /** Format: date */
                                    date: string;
                                }[];
                                /** @description What became of assignments. `left_out` did not fit the limit on unfinished work. */
                                work?: {
                                    added: number;
                                    moved: number;
                                    removed: number;
                                    left_out: number;
                                };
                                skipped: {
                                    where: string;
                                    reason: string;
                                }[];
                                /** @description What was assumed, for the student to check. */
                                notes: string[];
                            } | null;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCalendarEvents: {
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
            /** @description Success */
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
                                /** @description For an occurrence that was changed alone, its series. */
                                series_id: number | null;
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putCalendarEvents: {
        parameters: {
            query: {
                id: number;
                /** @description The start of the one occurrence that is meant. */
                occurrence?: string;
                scope?: "one" | "following" | "all";
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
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
            /** @description Success */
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
                            /** @description For an occurrence that was changed alone, its series. */
                            series_id: number | null;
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
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postCalendarEvents: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                            /** @description For an occurrence that was changed alone, its series. */
                            series_id: number | null;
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
                                /** @description For what was given by the clock, the nearest. */
                                start_section: number;
                                end_section: number;
                                start_time: string;
                                /** @description On the next day, if it is before `start_time`. */
                                end_time: string;
                                task_item_id: number;
                                name: string;
                                /** Format: date */
                                date: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteCalendarEvents: {
        parameters: {
            query: {
                id: number;
                /** @description The start of the one occurrence that is meant. */
                occurrence?: string;
                scope?: "one" | "following" | "all";
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCalendarOccurrences: {
        parameters: {
            query: {
                from: string;
                to: string;
                /** @description Also list those under way at `from`. */
                overlapping?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getRemindersInbox: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Due and not dismissed, newest first. */
                            reminders: {
                                id: number;
                                /** @enum {string} */
                                kind: "event" | "todo" | "lesson" | "item" | "deadline";
                                /** @description Of the calendar event or the lesson. */
                                event_id: number | null;
                                /** @description Of the goal that is due. */
                                task_class_id: number | null;
                                /** @description Of the to-do. */
                                task_id: number | null;
                                /** @description Of the study item. */
                                task_item_id: number | null;
                                title: string;
                                location: string;
                                /**
                                 * Format: date-time
                                 * @description When the thing starts, or its deadline.
                                 */
                                start: string;
                                all_day: boolean;
                                offset_minutes: number;
                                /**
                                 * Format: date-time
                                 * @description `start` less the offset, or the end of the last snooze.
                                 */
                                due_at: string;
                                /** @description It fired over a minute after `dueAt`, or fell due in an outage. */
                                late: boolean;
                            }[];
                            /** @description In the order in which they come back, at `due_at`. */
                            snoozed: {
                                id: number;
                                /** @enum {string} */
                                kind: "event" | "todo" | "lesson" | "item" | "deadline";
                                /** @description Of the calendar event or the lesson. */
                                event_id: number | null;
                                /** @description Of the goal that is due. */
                                task_class_id: number | null;
                                /** @description Of the to-do. */
                                task_id: number | null;
                                /** @description Of the study item. */
                                task_item_id: number | null;
                                title: string;
                                location: string;
                                /**
                                 * Format: date-time
                                 * @description When the thing starts, or its deadline.
                                 */
                                start: string;
                                all_day: boolean;
                                offset_minutes: number;
                                /**
                                 * Format: date-time
                                 * @description `start` less the offset, or the end of the last snooze.
                                 */
                                due_at: string;
                                /** @description It fired over a minute after `dueAt`, or fell due in an outage. */
                                late: boolean;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postRemindersDismiss: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postRemindersDismissAll: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            dismissed: number;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postRemindersSnooze: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: number;
                    /** @default 10 */
                    minutes?: number;
                    /**
                     * Format: date-time
                     * @description In place of `minutes`.
                     */
                    until?: string;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            kind: "event" | "todo" | "lesson" | "item" | "deadline";
                            /** @description Of the calendar event or the lesson. */
                            event_id: number | null;
                            /** @description Of the goal that is due. */
                            task_class_id: number | null;
                            /** @description Of the to-do. */
                            task_id: number | null;
                            /** @description Of the study item. */
                            task_item_id: number | null;
                            title: string;
                            location: string;
                            /**
                             * Format: date-time
                             * @description When the thing starts, or its deadline.
                             */
                            start: string;
                            all_day: boolean;
                            offset_minutes: number;
                            /**
                             * Format: date-time
                             * @description `start` less the offset, or the end of the last snooze.
                             */
                            due_at: string;
                            /** @description It fired over a minute after `dueAt`, or fell due in an outage. */
                            late: boolean;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getRemindersSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Before a to-do's deadline. */
                            todo_offset_minutes: number[];
                            /** @description Before each lesson; empty for none. */
                            lesson_offset_minutes: number[];
                            /** @description Before each placed study item; empty for none. */
                            item_offset_minutes: number[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putRemindersSettings: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Before a to-do's deadline. */
                    todo_offset_minutes?: number[];
                    /** @description Before each lesson; empty for none. */
                    lesson_offset_minutes?: number[];
                    /** @description Before each placed study item; empty for none. */
                    item_offset_minutes?: number[];
                };
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            /** @description Before a to-do's deadline. */
                            todo_offset_minutes: number[];
                            /** @description Before each lesson; empty for none. */
                            lesson_offset_minutes: number[];
                            /** @description Before each placed study item; empty for none. */
                            item_offset_minutes: number[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postTimeParse: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                    /** @description The local time at which it is said; by default now. */
                    reference?: string;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            kind: "date" | "datetime" | "range";
                            /** @description Local time. A range is `start/end`, without its end. */
                            value: string;
                            /** @description What else the words could mean. */
                            alternatives: string[];
                            /**
                             * @description It is a deadline.
                             * @enum {boolean}
                             */
                            before?: true;
                            /** @description How it repeats; `value` is its first time. */
                            rrule?: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getRemindersChannels: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            channels: {
                                id: number;
                                /** @enum {string} */
                                kind: "push" | "ntfy" | "webhook";
                                /** @enum {string|null} */
                                format: "json" | "feishu" | "dingtalk" | "wecom" | null;
                                name: string;
                                /** @description The rest of the address is a secret, and is not shown again. */
                                host: string;
                                enabled: boolean;
                                /** Format: date-time */
                                created_at: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putRemindersChannels: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: number;
                    name?: string;
                    enabled?: boolean;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            kind: "push" | "ntfy" | "webhook";
                            /** @enum {string|null} */
                            format: "json" | "feishu" | "dingtalk" | "wecom" | null;
                            name: string;
                            /** @description The rest of the address is a secret, and is not shown again. */
                            host: string;
                            enabled: boolean;
                            /** Format: date-time */
                            created_at: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postRemindersChannels: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    kind: "push";
                    /** @description What the browser's `PushSubscription.toJSON()` gives. */
                    subscription: {
                        endpoint: string;
                        keys: {
                            p256dh: string;
                            auth: string;
                        };
                    };
                    /** @description By default, the host. */
                    name?: string;
                } | {
                    /** @enum {string} */
                    kind: "ntfy";
                    /** @description The topic's address, such as `https://ntfy.sh/my-topic`. */
                    url: string;
                    /** @description An access token, if the topic needs one. */
                    token?: string;
                    /** @description By default, the host. */
                    name?: string;
                } | {
                    /** @enum {string} */
                    kind: "webhook";
                    url: string;
                    /**
                     * @default json
                     * @enum {string}
                     */
                    format?: "json" | "feishu" | "dingtalk" | "wecom";
                    /** @description Signs each request. For `json`, one is made if left out. */
                    secret?: string;
                    /** @description By default, the host. */
                    name?: string;
                };
            };
        };
        responses: {
            /** @description Success */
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
                            kind: "push" | "ntfy" | "webhook";
                            /** @enum {string|null} */
                            format: "json" | "feishu" | "dingtalk" | "wecom" | null;
                            name: string;
                            /** @description The rest of the address is a secret, and is not shown again. */
                            host: string;
                            enabled: boolean;
                            /** Format: date-time */
                            created_at: string;
                            /** @description A webhook's signing secret. It is shown only here. */
                            secret?: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteRemindersChannels: {
        parameters: {
            query: {
                id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postRemindersChannelsTest: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                            channel_id: number;
                            channel_name: string;
                            /** @description `null` for a test. */
                            reminder_id: number | null;
                            title: string;
                            /** @enum {string} */
                            status: "pending" | "delivered" | "failed";
                            attempts: number;
                            /** @description Why the latest attempt failed. */
                            error: string | null;
                            /** Format: date-time */
                            created_at: string;
                            /** Format: date-time */
                            updated_at: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getRemindersDeliveries: {
        parameters: {
            query?: {
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            deliveries: {
                                id: string;
                                channel_id: number;
                                channel_name: string;
                                /** @description `null` for a test. */
                                reminder_id: number | null;
                                title: string;
                                /** @enum {string} */
                                status: "pending" | "delivered" | "failed";
                                attempts: number;
                                /** @description Why the latest attempt failed. */
                                error: string | null;
                                /** Format: date-time */
                                created_at: string;
                                /** Format: date-time */
                                updated_at: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getRemindersPushKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        status: string;
                        info: string;
                        data: {
                            public_key: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description `reminder` as in the inbox; `schedule`, `todos` and `inbox` with the `version` that each has grown to; `ready` once the client has caught up. Without `Last-Event-ID`, the reminders that were not dismissed come first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": {
                        id: string;
                        event?: string;
                        data: string;
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAgentContextStats: {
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
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getMemory: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
                                    except_times?: {
                                        days_of_week?: number[];
                                        weeks?: number[];
                                        dates?: string[];
                                        sections?: number[];
                                        /** @description Without it, from midnight. */
                                        start_time?: string;
                                        /** @description Without it, until midnight; before `start_time`, the next day. */
                                        end_time?: string;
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
                                        start_time?: string;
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
                                offered_wordings: {
                                    en: string;
                                    zh: string;
                                }[];
                                /** Format: date-time */
                                updated_at: string;
                            }[];
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteMemory: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putMemorySettings: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    putMemoryItems: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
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
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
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
                                    start_time?: string;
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
                            offered_wordings: {
                                en: string;
                                zh: string;
                            }[];
                            /** Format: date-time */
                            updated_at: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postMemoryItems: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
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
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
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
                                    start_time?: string;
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
                            offered_wordings: {
                                en: string;
                                zh: string;
                            }[];
                            /** Format: date-time */
                            updated_at: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteMemoryItems: {
        parameters: {
            query: {
                id: number;
            };
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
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
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postMemoryAcceptRules: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat under the same key gets the first reply and has no further effect. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Success */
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
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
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
                                /** @description Without it, from midnight. */
                                start_time?: string;
                                /** @description Without it, until midnight; before `start_time`, the next day. */
                                end_time?: string;
                                except_times?: {
                                    days_of_week?: number[];
                                    weeks?: number[];
                                    dates?: string[];
                                    sections?: number[];
                                    /** @description Without it, from midnight. */
                                    start_time?: string;
                                    /** @description Without it, until midnight; before `start_time`, the next day. */
                                    end_time?: string;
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
                                    start_time?: string;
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
                            offered_wordings: {
                                en: string;
                                zh: string;
                            }[];
                            /** Format: date-time */
                            updated_at: string;
                        };
                    };
                };
            };
            401: components["responses"]["Unauthorized"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
}
