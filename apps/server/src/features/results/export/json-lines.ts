import type { Pages, ResultRow } from '../result-row.ts';

export async function* toJsonLines(pages: Pages): AsyncGenerator<string> {
  for await (const page of pages) {
    if (page.length > 0) yield page.map(jsonLine).join('');
  }
}

function jsonLine({ index, input, output, files, error, doubtful, provenance }: ResultRow): string {
  const outcome = error ? `"error":${JSON.stringify(error)}` : `"output":${output}`;
  const listed = files ? `,"files":${JSON.stringify(files)}` : '';
  const doubt = doubtful ? ',"doubtful":true' : '';
  const origin = provenance ? `,"provenance":${JSON.stringify(provenance)}` : '';
  return `{"index":${index},"input":${input},${outcome}${listed}${doubt}${origin}}\n`;
}
