// Written by `npm run generate`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        BagSettings: {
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
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
