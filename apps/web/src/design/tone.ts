/** What a colour means: nothing happening, finished, under way, or failed. */
export type Tone = 'quiet' | 'good' | 'busy' | 'bad';
