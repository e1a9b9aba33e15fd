/** One row of the table of targets that `npm run bench` ends with. */
export interface Score {
  work: string;
  peer?: string;
  target: string;
  measured: string;
  met: boolean;
}

export type Keep = (score: Score) => void;

export const whole = (value = 0): string => Math.round(value).toLocaleString('en-US');
