import type { CommandSettings } from '../../common/adapter/command.ts';

/** What the server fixed when the bag was submitted. */
export interface Settings {
  app: string;
  /** The app and the files that it sources, in base64, by name. */
  sources: Record<string, string>;
  /** The data files that every task has. */
  files: string[];
  /** The assets that hold R itself. */
  archives: string[];
  /** Each is one of the bag's data files, or else one of its assets. */
  packages: string[];
  /** The packages that the code names. They are loaded once, for all of its tasks. */
  namespaces: string[];
  checkpointBytes: number;
  /** Present if the app runs as a plain script. */
  script?: CommandSettings;
}
