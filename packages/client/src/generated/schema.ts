// Written by `npm run generate`. Do not edit.
export interface paths {
    "/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who the caller is, if anyone */
        get: operations["getSession"];
        put?: never;
        /** Trade an email and a password, a token or a sign-in code for a session cookie */
        post: operations["signIn"];
        /** Sign out */
        delete: operations["signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account-links/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What an invitation or a reset link offers */
        post: operations["readAccountLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account-links/use": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept an invitation or reset a password, and be signed in */
        post: operations["followAccountLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the accounts, with their roles */
        get: operations["listAccounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/accounts/{email}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove an account, with its tokens and roles. Its bags stay */
        delete: operations["removeAccount"];
        options?: never;
        head?: never;
        /** Change an account's name */
        patch: operations["renameAccount"];
        trace?: never;
    };
    "/accounts/{email}/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Issue a link that sets an account's password. It works once, within a day */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change the name that your colleagues see */
        patch: operations["renameOwnAccount"];
        trace?: never;
    };
    "/projects/{slug}/membership": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leave a project. The bags that you made stay. Its last owner cannot leave */
        delete: operations["leaveProject"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change your password, sign your other browsers out, and end any reset link */
        put: operations["changePassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your API tokens */
        get: operations["listTokens"];
        put?: never;
        /** Make an API token, which is shown this once. Needs a sign-in by password */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke one of your API tokens */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a project's people and their roles */
        get: operations["listMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/members/{email}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change the role of someone in a project */
        put: operations["setMemberRole"];
        post?: never;
        /** Take someone out of a project */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a project's open invitations */
        get: operations["listInvitations"];
        put?: never;
        /** Invite someone. /dashboard/welcome#CODE works once, within a week */
        post: operations["invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/invitations/{email}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw an invitation */
        delete: operations["withdrawInvitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/backup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a snapshot of the database and the files, for `tabgrid restore` */
        get: operations["downloadBackup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload an app, a table or a data file. It is kept for a day unless a bag uses it */
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload many small files at once */
        post: operations["uploadFileBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/files/missing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask which files need uploading. The others are kept for another day */
        post: operations["findMissingFiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/files/{hash}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download one of a bag's result files or data files */
        get: operations["downloadBagFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/project": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a project's volunteer page shows; by default the first project's */
        get: operations["getProjectSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the caller's projects, oldest first */
        get: operations["listProjects"];
        put?: never;
        /** Add a project */
        post: operations["addProject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a project in which no bag runs, and clear its bags for good */
        delete: operations["deleteProject"];
        options?: never;
        head?: never;
        /** Change a project's slug, texts and embedding sites or, as the administrator, its tickets */
        patch: operations["changeProject"];
        trace?: never;
    };
    "/projects/{slug}/contents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What would go with a project if it were deleted */
        get: operations["getProjectContents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/webhook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A project's webhook */
        get: operations["getWebhook"];
        /**
         * Set the address that hears when a project's bag ends, stalls or has rows recalled
         * @description It is sent a test message, and is set only if that arrives.
         */
        put: operations["setWebhook"];
        post?: never;
        /** Remove a project's webhook */
        delete: operations["removeWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/source": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A bag's apps as they were given, with its data files and the settings of a clone */
        get: operations["getBagSource"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/mend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry a bag with a new app or a new reduce, keeping its accepted rows */
        post: operations["mendBag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/result-files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All of a bag's result files as one zip, as INDEX/NAME */
        get: operations["downloadResultFiles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/methods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A paragraph for a paper, on how a bag's results were checked */
        get: operations["getMethods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A bag that has ended, as an RO-Crate in a zip */
        get: operations["downloadArchive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reproductions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a bag that runs an uploaded archive again */
        post: operations["reproduceArchive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/comparison": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether a bag's outputs have the same bits as those of the archive that it was made from */
        get: operations["compareWithArchive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/clone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a new bag like this one, but for what the body names */
        post: operations["cloneBag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add rows to a bag, all of them or none */
        post: operations["extendBag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End those of these tasks that no host has been given, and list them
         * @description They count as failed, so a retry runs them.
         */
        post: operations["withdrawTasks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A bag's progress */
        get: operations["getBag"];
        put?: never;
        post?: never;
        /** Delete a bag. It can be brought back for a week. Volunteers keep their credit */
        delete: operations["deleteBag"];
        options?: never;
        head?: never;
        /** Change a bag's name or tickets */
        patch: operations["changeBag"];
        trace?: never;
    };
    "/deleted-bags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the bags of the caller's projects that can be brought back, last deleted first */
        get: operations["listDeletedBags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/undelete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring a deleted bag back as it was */
        post: operations["undeleteBag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Clear a deleted bag for good, before its week is over */
        post: operations["purgeBag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the bags of the caller's projects, newest first
         * @description Without `limit`, it lists them all. For the next page, give the last bag's id as `before`.
         */
        get: operations["listBags"];
        put?: never;
        /** Submit a bag */
        post: operations["submitBag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/{action}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pause, resume, cancel or retry a bag */
        post: operations["actOnBag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/policies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The scheduling policies, the default first */
        get: operations["listPolicies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read inputs as a submission would, and return their first rows and their types */
        post: operations["previewInputs"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Refuse a bag as a submission would, without making it */
        post: operations["checkBag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/trial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Build a bag's app and one of its tasks, for a sandbox of the caller's own */
        post: operations["buildTrial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/estimate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** How long this much work would take on the hosts present */
        post: operations["estimateBag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the pools, with their prices for a core-hour */
        get: operations["listPools"];
        put?: never;
        /** Make a pool, unless there is one of that name */
        post: operations["addPool"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pools/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Make a pool, or change its price */
        put: operations["setPool"];
        post?: never;
        /** Remove a pool that has no host connected */
        delete: operations["removePool"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/hosts/{id}/pool": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Move a host to a pool */
        put: operations["moveHostToPool"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/budget": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a bag's budget, or lift it with null */
        put: operations["setBudget"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Stream a bag's finished tasks in input order
         * @description The header Tabgrid-Notes says which rows it lacks, and whether cells were guarded: percent-encoded sentences with commas between.
         */
        get: operations["downloadResults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of a bag's tasks. It is shorter than `limit` where the rows are large */
        get: operations["listTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/tasks/{index}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All that happened to a task */
        get: operations["getTaskStory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/map": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The states of a range of a bag's tasks, in about 1,000 cells at most */
        get: operations["getTaskMap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/throughput": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many of a bag's tasks ended, over time */
        get: operations["getThroughput"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A bag's latest attempts, with their hosts, copies and hand-overs */
        get: operations["getTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/table": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Filter and sort the results in one stretch of a bag */
        get: operations["readResultTable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/points": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Some columns of a bag's results, or of an even sample of them */
        get: operations["readResultPoints"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/columns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The columns of a bag's results */
        get: operations["readResultColumns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Group all of a bag's results, with each group's count, means and 95% intervals */
        get: operations["summariseResults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/failures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The failed tasks in one stretch of a bag, grouped by message */
        get: operations["groupFailures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/failures/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run one group of failed tasks again, or one task */
        post: operations["retryFailures"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/provenance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A bag's app, data files and settings */
        get: operations["getProvenance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/scenario": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A bag's measured task sizes and hosts, as a scenario for the simulator */
        get: operations["getScenario"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/hosts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the hosts, by default those present first */
        get: operations["listHosts"];
        put?: never;
        /** Register as a new host */
        post: operations["registerHost"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/hosts/count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the hosts */
        get: operations["countHosts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/hosts/{id}/wrong-results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the results of a host's owner that lost a vote in a project, newest first */
        get: operations["listWrongResults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/hosts/{id}/trust": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Accept a host's results with no second vote in every project, or cease to */
        put: operations["setHostTrust"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/projects/{slug}/hosts/{id}/trust": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Accept a host's results with no second vote in one project, or cease to */
        put: operations["setHostTrustInProject"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the named volunteers and the teams with the most credit */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owners/{id}/ban": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What banning an owner would do: its hosts, and the rows that rest on it by bag */
        get: operations["getBanEffect"];
        /** Ban an owner and recall the rows that rest on it, or lift the ban */
        put: operations["setBan"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/owners/{id}/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove an owner's name */
        delete: operations["removeOwnerName"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/teams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Dissolve a team */
        delete: operations["dissolveTeam"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/peers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the peers, with what each is owed */
        get: operations["listPeers"];
        put?: never;
        /** Add a peer, and make the key for its administrator */
        post: operations["addPeer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/peers/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a peer, and its balance */
        delete: operations["removePeer"];
        options?: never;
        head?: never;
        /** Enter a peer's key, or change its address or terms, and try to reach it */
        patch: operations["changePeer"];
        trace?: never;
    };
    "/peers/{name}/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a new key for a peer. The old one stops working */
        post: operations["renewPeerKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/peer-names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The peers whose tasks a volunteer may choose to run */
        get: operations["listPeerNames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/bags/{id}/graph": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A workflow's graph, with its tasks' states and its critical path */
        get: operations["getGraph"];
        put?: never;
        post?: never;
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
        Problem: {
            error: {
                code: string;
                message: string;
                faults?: {
                    path: (string | number)[];
                    message: string;
                }[];
            };
        };
        BagStatus: {
            id: number;
            name: string;
            project: string;
            tickets: number;
            computeSeconds: number;
            refereeSeconds: number;
            /** @enum {string} */
            state: "running" | "paused" | "done" | "cancelled";
            policy: string;
            verify: string;
            seed: number;
            requires: {
                webgpu: boolean;
                memoryMib: number;
            };
            atHome: boolean;
            tasks: {
                total: number;
                waiting: number;
                running: number;
                done: number;
                failed: number;
            };
            queued: number;
            workflow?: {
                blocked: number;
                reduceIndex: number | null;
            };
            hit?: number;
            reproduces?: boolean;
            recalled: number;
            changed: number;
            progress: number;
            etaSeconds: number | null;
            etaRange: {
                lowSeconds: number;
                highSeconds: number;
            } | null;
            deadline: string | null;
            feasibility: {
                /** @enum {string} */
                verdict: "unknown" | "safe" | "tight" | "infeasible" | "met" | "missed";
                admission: {
                    admitted: number;
                    unprotected: number;
                    late: number[];
                    replicationCost: number | null;
                } | null;
            } | null;
            spending: {
                budget: number | null;
                spent: number;
                reserved: number;
            };
            costLeft: number | null;
            hosts: number;
            notices: {
                kind: string;
                message: string;
            }[];
            reading?: string[];
            createdAt: string;
            finishedAt: string | null;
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
    getSession: {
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
                        signedIn: boolean;
                        account?: {
                            email: string;
                            name: string;
                            projects: {
                                slug: string;
                                name: string;
                                /** @enum {string} */
                                role: "viewer" | "member" | "owner";
                            }[];
                        };
                        byPassword?: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                } | {
                    email: string;
                    password: string;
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
                        signedIn: boolean;
                        account?: {
                            email: string;
                            name: string;
                            projects: {
                                slug: string;
                                name: string;
                                /** @enum {string} */
                                role: "viewer" | "member" | "owner";
                            }[];
                        };
                        byPassword?: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signOut: {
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
                        signedIn: boolean;
                        account?: {
                            email: string;
                            name: string;
                            projects: {
                                slug: string;
                                name: string;
                                /** @enum {string} */
                                role: "viewer" | "member" | "owner";
                            }[];
                        };
                        byPassword?: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    readAccountLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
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
                        email: string;
                        hasAccount: boolean;
                        invitation?: {
                            slug: string;
                            name: string;
                            /** @enum {string} */
                            role: "viewer" | "member" | "owner";
                        };
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    followAccountLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                    name?: string;
                    password?: string;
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
                        signedIn: boolean;
                        account?: {
                            email: string;
                            name: string;
                            projects: {
                                slug: string;
                                name: string;
                                /** @enum {string} */
                                role: "viewer" | "member" | "owner";
                            }[];
                        };
                        byPassword?: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAccounts: {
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
                        email: string;
                        name: string;
                        projects: {
                            slug: string;
                            name: string;
                            /** @enum {string} */
                            role: "viewer" | "member" | "owner";
                        }[];
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeAccount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                email: string;
            };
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    renameAccount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                email: string;
            };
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path: {
                email: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        code: string;
                        email: string;
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    renameOwnAccount: {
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
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    current: string;
                    password: string;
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTokens: {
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
                        id: number;
                        name: string;
                        createdAt: string;
                        usedAt: string | null;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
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
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        createdAt: string;
                        usedAt: string | null;
                        token: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMembers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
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
                        email: string;
                        name: string;
                        /** @enum {string} */
                        role: "viewer" | "member" | "owner";
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setMemberRole: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
                email: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    role: "viewer" | "member" | "owner";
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
                email: string;
            };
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listInvitations: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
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
                        email: string;
                        /** @enum {string} */
                        role: "viewer" | "member" | "owner";
                        expiresAt: string;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    invite: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    /**
                     * @default member
                     * @enum {string}
                     */
                    role?: "viewer" | "member" | "owner";
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        code: string;
                        email: string;
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
                email: string;
            };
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadBackup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-tar": Blob | ReadableStream<Uint8Array>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadFile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The bytes */
        requestBody?: {
            content: {
                "application/octet-stream": Blob | ReadableStream<Uint8Array>;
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
                        hash: string;
                        sizeBytes: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadFileBatch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    files: string[];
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
                        hash: string;
                        sizeBytes: number;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findMissingFiles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    hashes: string[];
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
                        missing: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadBagFile: {
        parameters: {
            query?: {
                /** @description What a browser should save it as */
                name?: string;
            };
            header?: never;
            path: {
                id: number;
                hash: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": Blob | ReadableStream<Uint8Array>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProjectSummary: {
        parameters: {
            query?: {
                slug?: string;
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
                        slug: string;
                        name: string;
                        description: string;
                        findings: string;
                        runBy: string;
                        tasksDone: number;
                        computeMs: number;
                        otherProjects: number;
                        needs: {
                            webgpu: boolean;
                            memoryMib: number;
                        }[];
                        embedSites: string[];
                        hasEmbeds: boolean;
                        hosts: number;
                        cores: number;
                        bags: {
                            name: string;
                            total: number;
                            finished: number;
                            failed: number;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProjects: {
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
                        slug: string;
                        name: string;
                        description: string;
                        findings: string;
                        runBy: string;
                        tickets: number;
                        embedSites: string[];
                        runningBags: number;
                        share: number;
                        computeSeconds: number;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addProject: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    slug: string;
                    name?: string;
                    description?: string;
                    findings?: string;
                    runBy?: string;
                    tickets?: number;
                    embedSites?: string[];
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slug: string;
                        name: string;
                        description: string;
                        findings: string;
                        runBy: string;
                        tickets: number;
                        embedSites: string[];
                        runningBags: number;
                        share: number;
                        computeSeconds: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteProject: {
        parameters: {
            query?: {
                /** @description How many bags go with it. Any other number is refused */
                bags?: number;
            };
            header?: never;
            path: {
                slug: string;
            };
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    slug?: string;
                    name?: string;
                    description?: string;
                    findings?: string;
                    runBy?: string;
                    tickets?: number;
                    embedSites?: string[];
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
                        slug: string;
                        name: string;
                        description: string;
                        findings: string;
                        runBy: string;
                        tickets: number;
                        embedSites: string[];
                        runningBags: number;
                        share: number;
                        computeSeconds: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProjectContents: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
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
                        bags: number;
                        results: number;
                        members: number;
                        isFirst: boolean;
                        obstacle: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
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
                        url: string | null;
                        stallMinutes: number | null;
                        fault: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uri */
                    url: string;
                    /** @default 60 */
                    stallMinutes?: number;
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
                        url: string | null;
                        stallMinutes: number | null;
                        fault: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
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
                        url: string | null;
                        stallMinutes: number | null;
                        fault: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBagSource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        app: {
                            source: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                            program: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                            version: string | null;
                            appHash: string;
                            sourceMapHash: string | null;
                            comparatorHash: string | null;
                            assets: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                        };
                        reduce?: {
                            source: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                            program: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                            version: string | null;
                            appHash: string;
                            sourceMapHash: string | null;
                            comparatorHash: string | null;
                            assets: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                        };
                        earlier: {
                            source: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                            program: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                            version: string | null;
                            appHash: string;
                            sourceMapHash: string | null;
                            comparatorHash: string | null;
                            assets: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                        }[];
                        files: {
                            name: string;
                            hash: string;
                            sizeBytes: number;
                        }[];
                        rows: number;
                        grid?: string[];
                        settings: {
                            /** @description the bag's name (default: the app's) */
                            name?: string;
                            /** @description the bag's project (default: your first) */
                            project?: string;
                            /** @description the bag's share of its project's hosts (default: 1) */
                            tickets?: number;
                            /** @description how tasks are given to hosts (default: wqr-psm, or with a deadline the class's) */
                            policy?: string;
                            /** @description the most to spend on paid hosts (default: no limit) */
                            budget?: number;
                            /** @description when the bag should be done: 90s, 1h30m, 17:00, '2031-03-04 09:00' */
                            deadline?: number | string;
                            /**
                             * @description with a deadline: the cheapest backups, or the earliest (default: economy)
                             * @enum {string}
                             */
                            serviceClass?: "economy" | "urgent";
                            /** @description how results are checked: quorum:N, adaptive or none (default: quorum:2) */
                            verify?: string;
                            /** @description the chance of a wrong result that adaptive accepts (default: 0.01) */
                            errorTarget?: number;
                            /** @description how far two numbers may differ and still agree, for WebGPU */
                            tolerance?: number;
                            /** @description leave a part such as output.seconds out of comparisons */
                            ignore?: string[];
                            /** @description end the bag at the first verified row whose output sets this field */
                            until?: string;
                            /** @description fail a run this long with no checkpoint or result (default: 3600) */
                            timeoutSeconds?: number;
                            /** @description fail a task that has computed this long in all, whatever its checkpoints (default: no limit) */
                            maxSeconds?: number;
                            /** @description seeds all that the tasks draw (default: a fresh one) */
                            seed?: number;
                            /**
                             * Format: date-time
                             * @description when the first task's clock starts, as its provenance gives it (default: near the present)
                             */
                            clock?: string;
                            /** @description a column that names each task's own file */
                            fileColumns?: string[];
                            /** @description a command's arguments, with {column} for a cell of the row */
                            args?: string;
                            /** @description a command's environment, such as 'MODE=fast SEED={seed}' */
                            env?: string;
                            /** @description the data file on a command's stdin, with {column} for a cell of the row (default: the row, as JSON) */
                            stdin?: string;
                            /** @description return a command's stdout as a result file of this name */
                            stdout?: string;
                            /** @description a command's exit statuses that are no failure; each row then has its status (default: 0) */
                            okExit?: string | number[];
                            /** @description add checkpoints to a command, so that a task outlives its host (default: true) */
                            checkpoints?: boolean;
                            /** @description never go to hosts that peers lend */
                            atHome?: boolean;
                            /** @description go only to hosts that lend their graphics processor */
                            webgpu?: boolean;
                            /** @description go only to hosts with this many MiB for each task */
                            memoryMib?: number;
                        };
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    mendBag: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    app?: {
                        app: {
                            name: string;
                            hash: string;
                        };
                        /** @default [] */
                        modules?: {
                            name: string;
                            hash: string;
                        }[];
                        source?: {
                            name: string;
                            hash: string;
                        }[];
                    };
                    reduce?: {
                        app: {
                            name: string;
                            hash: string;
                        };
                        /** @default [] */
                        modules?: {
                            name: string;
                            hash: string;
                        }[];
                        source?: {
                            name: string;
                            hash: string;
                        }[];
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
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadResultFiles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": Blob | ReadableStream<Uint8Array>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMethods: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        text: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadArchive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": Blob | ReadableStream<Uint8Array>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reproduceArchive: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    archive: {
                        name: string;
                        hash: string;
                    };
                    project?: string;
                    name?: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    compareWithArchive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        isSame: boolean;
                        same: number;
                        different: number;
                        missing: number;
                        indexes: number[];
                        message: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cloneBag: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    app?: {
                        name: string;
                        hash: string;
                    };
                    modules?: {
                        name: string;
                        hash: string;
                    }[];
                    source?: {
                        name: string;
                        hash: string;
                    }[];
                    inputs?: {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        /** @description The workbook's sheet */
                        sheet?: string;
                        /** @description Whether the table's first row names its columns */
                        header?: boolean;
                        /** @description The text's encoding, such as windows-1250 */
                        encoding?: string;
                        /** @description What separates the cells: one character, tab or space */
                        delimiter?: string;
                        file: {
                            name: string;
                            hash: string;
                        };
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        grid: string[];
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        rows: unknown[];
                    } | {
                        bag: number;
                    };
                    columnFiles?: {
                        name: string;
                        hash: string;
                    }[];
                    /** @description the bag's name */
                    name?: string;
                    /** @description the bag's share of its project's hosts */
                    tickets?: number;
                    /** @description how tasks are given to hosts */
                    policy?: string;
                    /** @description the most to spend on paid hosts */
                    budget?: number;
                    /** @description when the bag should be done: 90s, 1h30m, 17:00, '2031-03-04 09:00' */
                    deadline?: number | string;
                    /**
                     * @description with a deadline: the cheapest backups, or the earliest
                     * @enum {string}
                     */
                    serviceClass?: "economy" | "urgent";
                    /** @description how results are checked: quorum:N, adaptive or none */
                    verify?: string;
                    /** @description the chance of a wrong result that adaptive accepts */
                    errorTarget?: number;
                    /** @description how far two numbers may differ and still agree, for WebGPU */
                    tolerance?: number;
                    /** @description leave a part such as output.seconds out of comparisons */
                    ignore?: string[];
                    /** @description end the bag at the first verified row whose output sets this field */
                    until?: string;
                    /** @description fail a run this long with no checkpoint or result */
                    timeoutSeconds?: number;
                    /** @description fail a task that has computed this long in all, whatever its checkpoints */
                    maxSeconds?: number;
                    /** @description seeds all that the tasks draw */
                    seed?: number;
                    /**
                     * Format: date-time
                     * @description when the first task's clock starts, as its provenance gives it
                     */
                    clock?: string;
                    /** @description a column that names each task's own file */
                    fileColumns?: string[];
                    /** @description a command's arguments, with {column} for a cell of the row */
                    args?: string;
                    /** @description a command's environment, such as 'MODE=fast SEED={seed}' */
                    env?: string;
                    /** @description the data file on a command's stdin, with {column} for a cell of the row */
                    stdin?: string;
                    /** @description return a command's stdout as a result file of this name */
                    stdout?: string;
                    /** @description a command's exit statuses that are no failure; each row then has its status */
                    okExit?: string | number[];
                    /** @description add checkpoints to a command, so that a task outlives its host */
                    checkpoints?: boolean;
                    /** @description never go to hosts that peers lend */
                    atHome?: boolean;
                    requires?: {
                        /** @description go only to hosts that lend their graphics processor */
                        webgpu?: boolean;
                        /** @description go only to hosts with this many MiB for each task */
                        memoryMib?: number;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    extendBag: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    inputs: {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        /** @description The workbook's sheet */
                        sheet?: string;
                        /** @description Whether the table's first row names its columns */
                        header?: boolean;
                        /** @description The text's encoding, such as windows-1250 */
                        encoding?: string;
                        /** @description What separates the cells: one character, tab or space */
                        delimiter?: string;
                        file: {
                            name: string;
                            hash: string;
                        };
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        grid: string[];
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        rows: unknown[];
                    } | {
                        bag: number;
                    };
                    /** @default [] */
                    columnFiles?: {
                        name: string;
                        hash: string;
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
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawTasks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    indexes: number[];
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
                        indexes: number[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteBag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        deleted: number;
                        /** Format: date-time */
                        keptUntil: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeBag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    tickets?: number;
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
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDeletedBags: {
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
                        id: number;
                        name: string;
                        project: string;
                        tasks: {
                            total: number;
                            done: number;
                        };
                        /** Format: date-time */
                        deletedAt: string;
                        /** Format: date-time */
                        keptUntil: string;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    undeleteBag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    purgeBag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBags: {
        parameters: {
            query?: {
                project?: string;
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
                    "application/json": components["schemas"]["BagStatus"][];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitBag: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    app: {
                        name: string;
                        hash: string;
                    };
                    /** @default [] */
                    modules?: {
                        name: string;
                        hash: string;
                    }[];
                    source?: {
                        name: string;
                        hash: string;
                    }[];
                    reduce?: {
                        app: {
                            name: string;
                            hash: string;
                        };
                        /** @default [] */
                        modules?: {
                            name: string;
                            hash: string;
                        }[];
                        source?: {
                            name: string;
                            hash: string;
                        }[];
                    };
                    inputs: {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        /** @description The workbook's sheet */
                        sheet?: string;
                        /** @description Whether the table's first row names its columns */
                        header?: boolean;
                        /** @description The text's encoding, such as windows-1250 */
                        encoding?: string;
                        /** @description What separates the cells: one character, tab or space */
                        delimiter?: string;
                        file: {
                            name: string;
                            hash: string;
                        };
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        grid: string[];
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        rows: unknown[];
                    } | {
                        bag: number;
                    };
                    /** @default [] */
                    files?: {
                        name: string;
                        hash: string;
                    }[];
                    /** @default [] */
                    columnFiles?: {
                        name: string;
                        hash: string;
                    }[];
                    /** @description the bag's name (default: the app's) */
                    name?: string;
                    /** @description the bag's project (default: your first) */
                    project?: string;
                    /**
                     * @description the bag's share of its project's hosts (default: 1)
                     * @default 1
                     */
                    tickets?: number;
                    /** @description how tasks are given to hosts (default: wqr-psm, or with a deadline the class's) */
                    policy?: string;
                    /** @description the most to spend on paid hosts (default: no limit) */
                    budget?: number;
                    /** @description when the bag should be done: 90s, 1h30m, 17:00, '2031-03-04 09:00' */
                    deadline?: number | string;
                    /**
                     * @description with a deadline: the cheapest backups, or the earliest (default: economy)
                     * @enum {string}
                     */
                    serviceClass?: "economy" | "urgent";
                    /**
                     * @description how results are checked: quorum:N, adaptive or none (default: quorum:2)
                     * @default quorum:2
                     */
                    verify?: string;
                    /**
                     * @description the chance of a wrong result that adaptive accepts (default: 0.01)
                     * @default 0.01
                     */
                    errorTarget?: number;
                    /**
                     * @description how far two numbers may differ and still agree, for WebGPU
                     * @default 0
                     */
                    tolerance?: number;
                    /**
                     * @description leave a part such as output.seconds out of comparisons
                     * @default []
                     */
                    ignore?: string[];
                    /** @description end the bag at the first verified row whose output sets this field */
                    until?: string;
                    /**
                     * @description fail a run this long with no checkpoint or result (default: 3600)
                     * @default 3600
                     */
                    timeoutSeconds?: number;
                    /** @description fail a task that has computed this long in all, whatever its checkpoints (default: no limit) */
                    maxSeconds?: number;
                    /** @description seeds all that the tasks draw (default: a fresh one) */
                    seed?: number;
                    /**
                     * Format: date-time
                     * @description when the first task's clock starts, as its provenance gives it (default: near the present)
                     */
                    clock?: string;
                    /**
                     * @description a column that names each task's own file
                     * @default []
                     */
                    fileColumns?: string[];
                    /** @description a command's arguments, with {column} for a cell of the row */
                    args?: string;
                    /** @description a command's environment, such as 'MODE=fast SEED={seed}' */
                    env?: string;
                    /** @description the data file on a command's stdin, with {column} for a cell of the row (default: the row, as JSON) */
                    stdin?: string;
                    /** @description return a command's stdout as a result file of this name */
                    stdout?: string;
                    /** @description a command's exit statuses that are no failure; each row then has its status (default: 0) */
                    okExit?: string | number[];
                    /**
                     * @description add checkpoints to a command, so that a task outlives its host (default: true)
                     * @default true
                     */
                    checkpoints?: boolean;
                    /**
                     * @description never go to hosts that peers lend
                     * @default false
                     */
                    atHome?: boolean;
                    /** @default {} */
                    requires?: {
                        /**
                         * @description go only to hosts that lend their graphics processor
                         * @default false
                         */
                        webgpu?: boolean;
                        /**
                         * @description go only to hosts with this many MiB for each task
                         * @default 0
                         */
                        memoryMib?: number;
                    };
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    actOnBag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                action: "pause" | "resume" | "cancel" | "retry";
            };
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
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPolicies: {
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
                        name: string;
                        summary: string;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewInputs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    inputs: {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        /** @description The workbook's sheet */
                        sheet?: string;
                        /** @description Whether the table's first row names its columns */
                        header?: boolean;
                        /** @description The text's encoding, such as windows-1250 */
                        encoding?: string;
                        /** @description What separates the cells: one character, tab or space */
                        delimiter?: string;
                        file: {
                            name: string;
                            hash: string;
                        };
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        grid: string[];
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        rows: unknown[];
                    } | {
                        bag: number;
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
                        tasks: number;
                        totalCost: number;
                        greatestCost: number;
                        isWorkflow: boolean;
                        columns: {
                            name: string;
                            types: ("integer" | "number" | "text" | "boolean" | "list" | "object" | "empty")[];
                        }[];
                        moreColumns: boolean;
                        notes: string[];
                        rows: (string | null)[][];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkBag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    app: {
                        name: string;
                        hash: string;
                    };
                    /** @default [] */
                    modules?: {
                        name: string;
                        hash: string;
                    }[];
                    source?: {
                        name: string;
                        hash: string;
                    }[];
                    reduce?: {
                        app: {
                            name: string;
                            hash: string;
                        };
                        /** @default [] */
                        modules?: {
                            name: string;
                            hash: string;
                        }[];
                        source?: {
                            name: string;
                            hash: string;
                        }[];
                    };
                    inputs: {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        /** @description The workbook's sheet */
                        sheet?: string;
                        /** @description Whether the table's first row names its columns */
                        header?: boolean;
                        /** @description The text's encoding, such as windows-1250 */
                        encoding?: string;
                        /** @description What separates the cells: one character, tab or space */
                        delimiter?: string;
                        file: {
                            name: string;
                            hash: string;
                        };
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        grid: string[];
                    } | {
                        /** @description Columns' types by name, in place of what their cells suggest */
                        columns?: {
                            [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                        };
                        /** @description False makes the columns id and after plain data */
                        workflow?: boolean;
                        /** @description False makes a column named cost plain data */
                        cost?: boolean;
                        rows: unknown[];
                    } | {
                        bag: number;
                    };
                    /** @default [] */
                    files?: {
                        name: string;
                        hash: string;
                    }[];
                    /** @default [] */
                    columnFiles?: {
                        name: string;
                        hash: string;
                    }[];
                    /** @description the bag's name (default: the app's) */
                    name?: string;
                    /** @description the bag's project (default: your first) */
                    project?: string;
                    /**
                     * @description the bag's share of its project's hosts (default: 1)
                     * @default 1
                     */
                    tickets?: number;
                    /** @description how tasks are given to hosts (default: wqr-psm, or with a deadline the class's) */
                    policy?: string;
                    /** @description the most to spend on paid hosts (default: no limit) */
                    budget?: number;
                    /** @description when the bag should be done: 90s, 1h30m, 17:00, '2031-03-04 09:00' */
                    deadline?: number | string;
                    /**
                     * @description with a deadline: the cheapest backups, or the earliest (default: economy)
                     * @enum {string}
                     */
                    serviceClass?: "economy" | "urgent";
                    /**
                     * @description how results are checked: quorum:N, adaptive or none (default: quorum:2)
                     * @default quorum:2
                     */
                    verify?: string;
                    /**
                     * @description the chance of a wrong result that adaptive accepts (default: 0.01)
                     * @default 0.01
                     */
                    errorTarget?: number;
                    /**
                     * @description how far two numbers may differ and still agree, for WebGPU
                     * @default 0
                     */
                    tolerance?: number;
                    /**
                     * @description leave a part such as output.seconds out of comparisons
                     * @default []
                     */
                    ignore?: string[];
                    /** @description end the bag at the first verified row whose output sets this field */
                    until?: string;
                    /**
                     * @description fail a run this long with no checkpoint or result (default: 3600)
                     * @default 3600
                     */
                    timeoutSeconds?: number;
                    /** @description fail a task that has computed this long in all, whatever its checkpoints (default: no limit) */
                    maxSeconds?: number;
                    /** @description seeds all that the tasks draw (default: a fresh one) */
                    seed?: number;
                    /**
                     * Format: date-time
                     * @description when the first task's clock starts, as its provenance gives it (default: near the present)
                     */
                    clock?: string;
                    /**
                     * @description a column that names each task's own file
                     * @default []
                     */
                    fileColumns?: string[];
                    /** @description a command's arguments, with {column} for a cell of the row */
                    args?: string;
                    /** @description a command's environment, such as 'MODE=fast SEED={seed}' */
                    env?: string;
                    /** @description the data file on a command's stdin, with {column} for a cell of the row (default: the row, as JSON) */
                    stdin?: string;
                    /** @description return a command's stdout as a result file of this name */
                    stdout?: string;
                    /** @description a command's exit statuses that are no failure; each row then has its status (default: 0) */
                    okExit?: string | number[];
                    /**
                     * @description add checkpoints to a command, so that a task outlives its host (default: true)
                     * @default true
                     */
                    checkpoints?: boolean;
                    /**
                     * @description never go to hosts that peers lend
                     * @default false
                     */
                    atHome?: boolean;
                    /** @default {} */
                    requires?: {
                        /**
                         * @description go only to hosts that lend their graphics processor
                         * @default false
                         */
                        webgpu?: boolean;
                        /**
                         * @description go only to hosts with this many MiB for each task
                         * @default 0
                         */
                        memoryMib?: number;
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
                        notes: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    buildTrial: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    bag: {
                        app: {
                            name: string;
                            hash: string;
                        };
                        /** @default [] */
                        modules?: {
                            name: string;
                            hash: string;
                        }[];
                        source?: {
                            name: string;
                            hash: string;
                        }[];
                        reduce?: {
                            app: {
                                name: string;
                                hash: string;
                            };
                            /** @default [] */
                            modules?: {
                                name: string;
                                hash: string;
                            }[];
                            source?: {
                                name: string;
                                hash: string;
                            }[];
                        };
                        inputs: {
                            /** @description Columns' types by name, in place of what their cells suggest */
                            columns?: {
                                [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                            };
                            /** @description False makes the columns id and after plain data */
                            workflow?: boolean;
                            /** @description False makes a column named cost plain data */
                            cost?: boolean;
                            /** @description The workbook's sheet */
                            sheet?: string;
                            /** @description Whether the table's first row names its columns */
                            header?: boolean;
                            /** @description The text's encoding, such as windows-1250 */
                            encoding?: string;
                            /** @description What separates the cells: one character, tab or space */
                            delimiter?: string;
                            file: {
                                name: string;
                                hash: string;
                            };
                        } | {
                            /** @description Columns' types by name, in place of what their cells suggest */
                            columns?: {
                                [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                            };
                            /** @description False makes the columns id and after plain data */
                            workflow?: boolean;
                            /** @description False makes a column named cost plain data */
                            cost?: boolean;
                            grid: string[];
                        } | {
                            /** @description Columns' types by name, in place of what their cells suggest */
                            columns?: {
                                [key: string]: "text" | "integer" | "number" | "boolean" | "json";
                            };
                            /** @description False makes the columns id and after plain data */
                            workflow?: boolean;
                            /** @description False makes a column named cost plain data */
                            cost?: boolean;
                            rows: unknown[];
                        } | {
                            bag: number;
                        };
                        /** @default [] */
                        files?: {
                            name: string;
                            hash: string;
                        }[];
                        /** @default [] */
                        columnFiles?: {
                            name: string;
                            hash: string;
                        }[];
                        /** @description the bag's name (default: the app's) */
                        name?: string;
                        /** @description the bag's project (default: your first) */
                        project?: string;
                        /**
                         * @description the bag's share of its project's hosts (default: 1)
                         * @default 1
                         */
                        tickets?: number;
                        /** @description how tasks are given to hosts (default: wqr-psm, or with a deadline the class's) */
                        policy?: string;
                        /** @description the most to spend on paid hosts (default: no limit) */
                        budget?: number;
                        /** @description when the bag should be done: 90s, 1h30m, 17:00, '2031-03-04 09:00' */
                        deadline?: number | string;
                        /**
                         * @description with a deadline: the cheapest backups, or the earliest (default: economy)
                         * @enum {string}
                         */
                        serviceClass?: "economy" | "urgent";
                        /**
                         * @description how results are checked: quorum:N, adaptive or none (default: quorum:2)
                         * @default quorum:2
                         */
                        verify?: string;
                        /**
                         * @description the chance of a wrong result that adaptive accepts (default: 0.01)
                         * @default 0.01
                         */
                        errorTarget?: number;
                        /**
                         * @description how far two numbers may differ and still agree, for WebGPU
                         * @default 0
                         */
                        tolerance?: number;
                        /**
                         * @description leave a part such as output.seconds out of comparisons
                         * @default []
                         */
                        ignore?: string[];
                        /** @description end the bag at the first verified row whose output sets this field */
                        until?: string;
                        /**
                         * @description fail a run this long with no checkpoint or result (default: 3600)
                         * @default 3600
                         */
                        timeoutSeconds?: number;
                        /** @description fail a task that has computed this long in all, whatever its checkpoints (default: no limit) */
                        maxSeconds?: number;
                        /** @description seeds all that the tasks draw (default: a fresh one) */
                        seed?: number;
                        /**
                         * Format: date-time
                         * @description when the first task's clock starts, as its provenance gives it (default: near the present)
                         */
                        clock?: string;
                        /**
                         * @description a column that names each task's own file
                         * @default []
                         */
                        fileColumns?: string[];
                        /** @description a command's arguments, with {column} for a cell of the row */
                        args?: string;
                        /** @description a command's environment, such as 'MODE=fast SEED={seed}' */
                        env?: string;
                        /** @description the data file on a command's stdin, with {column} for a cell of the row (default: the row, as JSON) */
                        stdin?: string;
                        /** @description return a command's stdout as a result file of this name */
                        stdout?: string;
                        /** @description a command's exit statuses that are no failure; each row then has its status (default: 0) */
                        okExit?: string | number[];
                        /**
                         * @description add checkpoints to a command, so that a task outlives its host (default: true)
                         * @default true
                         */
                        checkpoints?: boolean;
                        /**
                         * @description never go to hosts that peers lend
                         * @default false
                         */
                        atHome?: boolean;
                        /** @default {} */
                        requires?: {
                            /**
                             * @description go only to hosts that lend their graphics processor
                             * @default false
                             */
                            webgpu?: boolean;
                            /**
                             * @description go only to hosts with this many MiB for each task
                             * @default 0
                             */
                            memoryMib?: number;
                        };
                    };
                    /** @default 0 */
                    index?: number;
                    /** @default false */
                    reduce?: boolean;
                    /** @default [] */
                    have?: string[];
                };
            };
        };
        responses: {
            /** @description The bytes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "multipart/form-data": Blob | ReadableStream<Uint8Array>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    estimateBag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description the bag's share of its project's hosts (default: 1)
                     * @default 1
                     */
                    tickets?: number;
                    /** @description how tasks are given to hosts (default: wqr-psm, or with a deadline the class's) */
                    policy?: string;
                    /** @description the most to spend on paid hosts (default: no limit) */
                    budget?: number;
                    /** @description when the bag should be done: 90s, 1h30m, 17:00, '2031-03-04 09:00' */
                    deadline?: number | string;
                    /**
                     * @description how results are checked: quorum:N, adaptive or none (default: quorum:2)
                     * @default quorum:2
                     */
                    verify?: string;
                    /**
                     * @description the chance of a wrong result that adaptive accepts (default: 0.01)
                     * @default 0.01
                     */
                    errorTarget?: number;
                    /**
                     * @description never go to hosts that peers lend
                     * @default false
                     */
                    atHome?: boolean;
                    /** @default {} */
                    requires?: {
                        /**
                         * @description go only to hosts that lend their graphics processor
                         * @default false
                         */
                        webgpu?: boolean;
                        /**
                         * @description go only to hosts with this many MiB for each task
                         * @default 0
                         */
                        memoryMib?: number;
                    };
                    tasks: number;
                    workSeconds: number;
                    longestSeconds: number;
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
                        seconds: number | null;
                        /** @enum {string|null} */
                        obstacle: "hosts" | "voters" | "budget" | null;
                        cost: number | null;
                        runsPerTask: number;
                        hosts: number;
                        cores: number;
                        share: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPools: {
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
                        name: string;
                        price: number;
                        hosts: number;
                        cores: number;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addPool: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    price: number;
                    name: string;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        price: number;
                        hosts: number;
                        cores: number;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setPool: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    price: number;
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
                        name: string;
                        price: number;
                        hosts: number;
                        cores: number;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removePool: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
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
                        name: string;
                        price: number;
                        hosts: number;
                        cores: number;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    moveHostToPool: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    pool: string;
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
                        name: string;
                        price: number;
                        hosts: number;
                        cores: number;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setBudget: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    budget: number | null;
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
                    "application/json": components["schemas"]["BagStatus"];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    downloadResults: {
        parameters: {
            query?: {
                format?: "csv" | "jsonl" | "xlsx" | "parquet";
                /** @description The first index */
                from?: number;
                /** @description Stop before the first task that is unfinished or could still change */
                settled?: boolean;
                /** @description Give each task that is final, and pass over the others */
                unordered?: boolean;
                /** @description Only these indexes, such as 3,17-19,250- */
                rows?: string;
                /** @description Only the result of the bag's reduce */
                reduced?: boolean;
                /** @description Give each member of a nested value a column of its own */
                flatten?: boolean;
                /** @description Start CSV with a byte-order mark, for Excel */
                bom?: boolean;
                /** @description Add to each row its app's hash, settings, seed and how it was verified */
                provenance?: boolean;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": Blob | ReadableStream<Uint8Array>;
                    "application/jsonl": Blob | ReadableStream<Uint8Array>;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": Blob | ReadableStream<Uint8Array>;
                    "application/vnd.apache.parquet": Blob | ReadableStream<Uint8Array>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTasks: {
        parameters: {
            query?: {
                state?: "blocked" | "waiting" | "running" | "done" | "failed";
                /** @description Only those whose result changed after a recall */
                changed?: boolean;
                from?: number;
                limit?: number;
            };
            header?: never;
            path: {
                id: number;
            };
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
                        index: number;
                        /** @enum {string} */
                        state: "blocked" | "waiting" | "running" | "done" | "failed";
                        input: unknown;
                        output?: unknown;
                        files?: {
                            name: string;
                            hash: string;
                            sizeBytes: number;
                        }[];
                        error?: {
                            message: string;
                            stack?: string;
                        };
                        doubtful?: boolean;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTaskStory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
                index: number;
            };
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
                        index: number;
                        /** @enum {string} */
                        state: "blocked" | "waiting" | "running" | "done" | "failed";
                        input: unknown;
                        output?: unknown;
                        files?: {
                            name: string;
                            hash: string;
                            sizeBytes: number;
                        }[];
                        error?: {
                            message: string;
                            stack?: string;
                        };
                        doubtful?: boolean;
                        verification?: {
                            /** @enum {string} */
                            by: "agreement" | "trusted-host" | "reputation" | "none";
                            hosts: number[];
                            dissents: number;
                        };
                        attempts: {
                            hostId: number;
                            /** @enum {string} */
                            state: "leased" | "finished" | "checked" | "error" | "lost" | "released" | "cancelled";
                            queued: boolean;
                            leasedAt: string;
                            endedAt: string | null;
                            computeMs: number;
                            progress: number | null;
                            resumedAtStep: number | null;
                            handedBy: number | null;
                            step: number;
                            keptStep: number | null;
                            /** @enum {string} */
                            role: "first" | "copy" | "check" | "again";
                            segments?: {
                                from: number;
                                checkedTo: number;
                                to: number;
                                undoneFrom: number | null;
                            };
                            answer: number | null;
                            annulled: boolean;
                            lineage: number[];
                            trusted: boolean;
                            /** @enum {string|null} */
                            verdict: "valid" | "unchecked" | "wrong" | "outvoted" | null;
                            output?: unknown;
                            files?: {
                                name: string;
                                hash: string;
                                sizeBytes: number;
                            }[];
                            error?: {
                                message: string;
                                stack?: string;
                            };
                            log: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTaskMap: {
        parameters: {
            query?: {
                from?: number;
                to?: number;
            };
            header?: never;
            path: {
                id: number;
            };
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
                        from: number;
                        to: number;
                        tasksPerCell: number;
                        done: number[];
                        running: number[];
                        failed: number[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getThroughput: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        from: string;
                        stepSeconds: number;
                        done: number[];
                        failed: number[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTimeline: {
        parameters: {
            query?: {
                before?: string;
            };
            header?: never;
            path: {
                id: number;
            };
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
                        hosts: {
                            id: number;
                            label: string;
                            cores: number;
                        }[];
                        spans: {
                            index: number;
                            hostId: number;
                            start: number;
                            end: number;
                            /** @enum {string} */
                            state: "leased" | "finished" | "checked" | "error" | "lost" | "released" | "cancelled";
                            /** @enum {string|null} */
                            verdict: "valid" | "unchecked" | "wrong" | "outvoted" | null;
                            /** @enum {string} */
                            role: "first" | "copy" | "check" | "again";
                            handedBy: {
                                hostId: number;
                                at: number;
                            } | null;
                        }[];
                        earlier: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    readResultTable: {
        parameters: {
            query?: {
                /** @description JSON, such as [{"column":"output.energy","is":"<","value":"0"}] */
                where?: string;
                sort?: string;
                descending?: boolean;
                /** @description JSON, such as {"key":0.5,"index":17} */
                after?: string;
                from?: number;
                limit?: number;
            };
            header?: never;
            path: {
                id: number;
            };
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
                        rows: {
                            key: string | number | boolean | null;
                            index: number;
                            cells: {
                                [key: string]: string | number | boolean | null;
                            };
                            omitted: number;
                            files?: number;
                        }[];
                        matched: number;
                        read: number;
                        next: number | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    readResultPoints: {
        parameters: {
            query: {
                /** @description JSON, such as ["input.t","output.energy"] */
                columns: string;
                /** @description JSON, such as [{"column":"output.energy","is":"<","value":"0"}] */
                where?: string;
            };
            header?: never;
            path: {
                id: number;
            };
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
                        points: (string | number | boolean | null)[][];
                        read: number;
                        of: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    readResultColumns: {
        parameters: {
            query?: {
                /** @description Read every row, even of a large bag */
                all?: boolean;
            };
            header?: never;
            path: {
                id: number;
            };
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
                        columns: string[];
                        hasFiles: boolean;
                        isWhole: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    summariseResults: {
        parameters: {
            query?: {
                /** @description JSON, such as ["input.size","input.p"] */
                by?: string;
                /** @description JSON, such as ["output.energy"] */
                of?: string;
                /** @description JSON, such as [{"column":"output.energy","is":"<","value":"0"}] */
                where?: string;
            };
            header?: never;
            path: {
                id: number;
            };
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
                        by: string[];
                        of: string[];
                        groups: {
                            key: (string | number | boolean | null)[];
                            rows: number;
                            statistics: {
                                count: number;
                                mean: number | null;
                                low: number | null;
                                high: number | null;
                            }[];
                        }[];
                        notes: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    groupFailures: {
        parameters: {
            query?: {
                from?: number;
            };
            header?: never;
            path: {
                id: number;
            };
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
                        groups: {
                            key: string;
                            /** @enum {string} */
                            cause: "error" | "disagreement" | "parent" | "withdrawn";
                            message: string;
                            count: number;
                            indexes: number[];
                        }[];
                        read: number;
                        next: number | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retryFailures: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                } | {
                    index: number;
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
                        retried: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProvenance: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        bag: number;
                        appHash: string;
                        packages: string[];
                        seed: number;
                        policy: string;
                        verify: string;
                        tolerance: number;
                        errorTarget: number;
                        timeoutSeconds: number;
                        sourceHash: string | null;
                        version: string | null;
                        name: string;
                        reduceHash: string | null;
                        comparatorHash: string | null;
                        ignore: string[];
                        clock: string;
                        files: {
                            name: string;
                            hash: string;
                            sizeBytes: number;
                        }[];
                        requires: {
                            webgpu: boolean;
                            memoryMib: number;
                        };
                        computeSeconds: number;
                        refereeSeconds: number;
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getScenario: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        name?: string;
                        description?: string;
                        measured?: {
                            policy: string;
                            verify: string;
                            makespan?: number;
                            cost?: number;
                            gaps?: string[];
                        };
                        tasks: {
                            count: number;
                            seconds: number | {
                                uniform: [
                                    number,
                                    number
                                ];
                            } | {
                                exponential: number;
                            } | {
                                weibull: [
                                    number,
                                    number
                                ];
                            } | {
                                quantiles: [
                                    number,
                                    number
                                ][];
                            } | {
                                values: number[];
                            };
                            /** @default true */
                            sizesKnown?: boolean;
                            /** @default true */
                            checkpoints?: boolean;
                            after?: number[][];
                        };
                        hosts: {
                            count: number;
                            /** @default 1 */
                            cores?: number;
                            /** @default 1 */
                            speed?: number | {
                                uniform: [
                                    number,
                                    number
                                ];
                            } | {
                                exponential: number;
                            } | {
                                weibull: [
                                    number,
                                    number
                                ];
                            } | {
                                quantiles: [
                                    number,
                                    number
                                ][];
                            } | {
                                values: number[];
                            };
                            /** @default 0 */
                            arrives?: number | {
                                uniform: [
                                    number,
                                    number
                                ];
                            } | {
                                exponential: number;
                            } | {
                                weibull: [
                                    number,
                                    number
                                ];
                            } | {
                                quantiles: [
                                    number,
                                    number
                                ][];
                            } | {
                                values: number[];
                            };
                            stay?: number | {
                                uniform: [
                                    number,
                                    number
                                ];
                            } | {
                                exponential: number;
                            } | {
                                weibull: [
                                    number,
                                    number
                                ];
                            } | {
                                quantiles: [
                                    number,
                                    number
                                ][];
                            } | {
                                values: number[];
                            };
                            away?: number | {
                                uniform: [
                                    number,
                                    number
                                ];
                            } | {
                                exponential: number;
                            } | {
                                weibull: [
                                    number,
                                    number
                                ];
                            } | {
                                quantiles: [
                                    number,
                                    number
                                ][];
                            } | {
                                values: number[];
                            };
                            /** @default false */
                            returns?: boolean;
                            /** @default 0 */
                            silent?: number;
                            slowdown?: {
                                after: number | {
                                    uniform: [
                                        number,
                                        number
                                    ];
                                } | {
                                    exponential: number;
                                } | {
                                    weibull: [
                                        number,
                                        number
                                    ];
                                } | {
                                    quantiles: [
                                        number,
                                        number
                                    ][];
                                } | {
                                    values: number[];
                                };
                                lasts: number | {
                                    uniform: [
                                        number,
                                        number
                                    ];
                                } | {
                                    exponential: number;
                                } | {
                                    weibull: [
                                        number,
                                        number
                                    ];
                                } | {
                                    quantiles: [
                                        number,
                                        number
                                    ][];
                                } | {
                                    values: number[];
                                };
                                factor: number;
                            };
                            /** @default 0 */
                            fails?: number;
                            /** @default 0 */
                            broken?: number;
                            /** @default 0 */
                            breaksAfter?: number;
                            /** @default 0 */
                            lies?: number;
                            /** @default false */
                            colludes?: boolean;
                            /** @default 0 */
                            turnsAfter?: number;
                            /** @default false */
                            trusted?: boolean;
                            referee?: boolean;
                            bannedAfter?: number;
                            /** @default visitors */
                            pool?: string;
                            owner?: string;
                            network?: string;
                            reputation?: {
                                /** @default 0 */
                                passes?: number;
                                /** @default 0 */
                                strikes?: number;
                                /** @default false */
                                tied?: boolean;
                            };
                            changes?: {
                                at: number;
                                cores?: number;
                                trusted?: boolean;
                                pool?: string;
                            }[];
                        }[];
                        deadlineSeconds?: number;
                        /** @default {} */
                        pools?: {
                            [key: string]: {
                                price: number;
                            };
                        };
                        budget?: number;
                        errorTarget?: number;
                        /** @default 1 */
                        tickets?: number;
                        projectTickets?: number;
                        changes?: {
                            at: number;
                            paused?: boolean;
                            budget?: number | null;
                            tickets?: number;
                            projectTickets?: number;
                        }[];
                        /** @default [] */
                        rivals?: {
                            /** @default 1 */
                            tickets?: number;
                            taskSeconds: number;
                            /** @default false */
                            otherProject?: boolean | string;
                            projectTickets?: number;
                            tasks?: number;
                            arrives?: number;
                            budget?: number;
                            changes?: {
                                at: number;
                                paused?: boolean;
                                budget?: number | null;
                                tickets?: number;
                                projectTickets?: number;
                            }[];
                        }[];
                        pauses?: {
                            after: number | {
                                uniform: [
                                    number,
                                    number
                                ];
                            } | {
                                exponential: number;
                            } | {
                                weibull: [
                                    number,
                                    number
                                ];
                            } | {
                                quantiles: [
                                    number,
                                    number
                                ][];
                            } | {
                                values: number[];
                            };
                            lasts: number | {
                                uniform: [
                                    number,
                                    number
                                ];
                            } | {
                                exponential: number;
                            } | {
                                weibull: [
                                    number,
                                    number
                                ];
                            } | {
                                quantiles: [
                                    number,
                                    number
                                ][];
                            } | {
                                values: number[];
                            };
                        };
                        faults?: {
                            /** @default 0 */
                            lostRequests?: number;
                            /** @default 0 */
                            lostReplies?: number;
                            crashes?: {
                                after: number | {
                                    uniform: [
                                        number,
                                        number
                                    ];
                                } | {
                                    exponential: number;
                                } | {
                                    weibull: [
                                        number,
                                        number
                                    ];
                                } | {
                                    quantiles: [
                                        number,
                                        number
                                    ][];
                                } | {
                                    values: number[];
                                };
                                lasts: number | {
                                    uniform: [
                                        number,
                                        number
                                    ];
                                } | {
                                    exponential: number;
                                } | {
                                    weibull: [
                                        number,
                                        number
                                    ];
                                } | {
                                    quantiles: [
                                        number,
                                        number
                                    ][];
                                } | {
                                    values: number[];
                                };
                            };
                            healSeconds?: number;
                        };
                        /** @default 200 */
                        pageTasks?: number;
                        /** @default 10 */
                        heartbeatSeconds?: number;
                        leaseSeconds?: number;
                        /** @default 0.05 */
                        latencySeconds?: number;
                        /** @default {} */
                        transferSeconds?: {
                            /** @default 0 */
                            input?: number;
                            /** @default 0 */
                            checkpoint?: number;
                        };
                        /** @default 0.1 */
                        benchmarkError?: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listHosts: {
        parameters: {
            query?: {
                show?: "all" | "present" | "trusted" | "caught" | "banned" | "named";
                search?: string;
                sort?: "present" | "credit" | "passes" | "speed" | "results" | "failures" | "delay" | "failure";
                order?: "desc" | "asc";
                id?: number;
                limit?: number;
                offset?: number;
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
                        id: number;
                        label: string;
                        present: boolean;
                        cores: number;
                        abilities: {
                            webgpu: boolean;
                            memoryMib: number;
                            cannotRun?: ("javascript" | "python" | "wasi" | "r")[];
                            outdated?: boolean;
                        };
                        pool: string;
                        speed: number;
                        leased: number;
                        results: number;
                        failures: number;
                        penalties: {
                            delay: number;
                            failure: number;
                        };
                        backoffUntil: string | null;
                        guest: boolean;
                        trusted: boolean;
                        trustedIn: string[];
                        vouched: boolean;
                        vouchedIn: string[];
                        owner: {
                            id: number;
                            name: string | null;
                            team: string | null;
                            /** @enum {string} */
                            standing: "new" | "proven" | "caught" | "banned";
                            passes: number;
                            strikes: number;
                            credit: number;
                            dailyCredit: number;
                        };
                        seenAt: string;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    registerHost: {
        parameters: {
            query?: {
                /** @description The host cannot keep its token. It is forgotten within a day of its last sync */
                transient?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        hostId: number;
                        token: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    countHosts: {
        parameters: {
            query?: {
                show?: "all" | "present" | "trusted" | "caught" | "banned" | "named";
                search?: string;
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
                        total: number;
                        matching: number;
                        present: number;
                        cores: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWrongResults: {
        parameters: {
            query?: {
                limit?: number;
            };
            header?: never;
            path: {
                slug: string;
                id: number;
            };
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
                        bagId: number;
                        bagName: string;
                        index: number;
                        hostId: number;
                        /** @enum {string} */
                        verdict: "wrong" | "outvoted";
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setHostTrust: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    trusted: boolean;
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
                        trusted: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setHostTrustInProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: string;
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    trusted: boolean;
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
                        trusted: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                by?: "dailyCredit" | "credit";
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
                        owners: {
                            credit: number;
                            dailyCredit: number;
                            id: number;
                            name: string;
                            team: string | null;
                        }[];
                        teams: {
                            credit: number;
                            dailyCredit: number;
                            name: string;
                            members: number;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBanEffect: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        ownerId: number;
                        hostIds: number[];
                        leased: number;
                        bags: {
                            id: number;
                            name: string;
                            rows: number;
                            verified: boolean;
                            /** @enum {string|null} */
                            held: "paused" | "cancelled" | "deleted" | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setBan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    banned: boolean;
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
                        banned: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeOwnerName: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        removed: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    dissolveTeam: {
        parameters: {
            query: {
                name: string;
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
                        removed: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPeers: {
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
                        name: string;
                        url: string;
                        /** @enum {string} */
                        policy: "network-of-favors" | "tit-for-tat";
                        trialSeconds: number;
                        /** @enum {string} */
                        state: "needs-key" | "unreachable" | "overdrawn" | "idle" | "wants-hosts";
                        problem?: string;
                        balanceSeconds: number;
                        receivedSeconds: number;
                        givenSeconds: number;
                        deliveredSeconds: number;
                        hostsBorrowed: number;
                        hostsLent: number;
                    }[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addPeer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** Format: uri */
                    url: string;
                    key?: string;
                    /**
                     * @default network-of-favors
                     * @enum {string}
                     */
                    policy?: "network-of-favors" | "tit-for-tat";
                    /** @default 3600 */
                    trialSeconds?: number;
                };
            };
        };
        responses: {
            /** @description Success */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        key: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removePeer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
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
                    "application/json": Record<string, never>;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePeer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uri */
                    url?: string;
                    key?: string;
                    /** @enum {string} */
                    policy?: "network-of-favors" | "tit-for-tat";
                    trialSeconds?: number;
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
                        name: string;
                        url: string;
                        /** @enum {string} */
                        policy: "network-of-favors" | "tit-for-tat";
                        trialSeconds: number;
                        /** @enum {string} */
                        state: "needs-key" | "unreachable" | "overdrawn" | "idle" | "wants-hosts";
                        problem?: string;
                        balanceSeconds: number;
                        receivedSeconds: number;
                        givenSeconds: number;
                        deliveredSeconds: number;
                        hostsBorrowed: number;
                        hostsLent: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    renewPeerKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A fresh random value. Sent again within a week, the request makes nothing new */
                "Idempotency-Key"?: string;
            };
            path: {
                name: string;
            };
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
                        name: string;
                        key: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPeerNames: {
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
                    "application/json": string[];
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGraph: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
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
                        /** @enum {string} */
                        by: "task" | "stage";
                        boxes: {
                            label: string;
                            index?: number;
                            states: {
                                blocked: number;
                                waiting: number;
                                running: number;
                                done: number;
                                failed: number;
                            };
                            keptBack: number;
                            critical: boolean;
                            after: number[];
                        }[];
                        criticalPath: {
                            length: number;
                            share: number;
                            tasks: {
                                index: number;
                                id: string;
                                /** @enum {string} */
                                state: "blocked" | "waiting" | "running" | "done" | "failed";
                            }[];
                        };
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
