import type { CommandSettings } from '../../common/adapter/command.ts';

export interface Settings extends CommandSettings {
  memoryMib: number;
  checkpoints: boolean;
  checkpointBytes: number;
}

export const MIB = 2 ** 20;
