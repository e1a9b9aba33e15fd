import { posix } from 'node:path';
import type { Archive, XmlVisitor } from './archive.ts';
import type { NumberFormat } from './number-formats.ts';
import { formatFromCode, formatFromId } from './number-formats.ts';

export interface Sheet {
  name: string;
  path: string;
  isHidden: boolean;
}

/** What a sheet's cells refer to. */
export interface Workbook {
  sheets: Sheet[];
  /** Its writer calculates nothing, and asks the program that opens it to do so. */
  isUncalculated: boolean;
  strings: string[];
  /** By a cell's style index. */
  formats: NumberFormat[];
}

interface Link {
  id: string;
  kind: string;
  path: string;
}

export async function loadWorkbook(archive: Archive): Promise<Workbook> {
  const pathOf = (links: Link[], kind: string): string | undefined =>
    links.find((link) => link.kind === kind)?.path;
  const main = pathOf(await loadLinks(archive, ''), 'officeDocument') ?? '';
  const links = await loadLinks(archive, main);
  const worksheets = new Map(
    links.filter(({ kind }) => kind === 'worksheet').map(({ id, path }) => [id, path]),
  );
  const sheets: Sheet[] = [];
  let from1904 = false;
  let isUncalculated = false;
  await archive.load(main, {
    open(element, attributes) {
      if (element === 'workbookPr') from1904 ||= /^(?:1|true)$/.test(attributes.date1904 ?? '');
      if (element === 'calcPr')
        isUncalculated = /^(?:1|true)$/.test(attributes.fullCalcOnLoad ?? '');
      if (element !== 'sheet') return;
      const isHidden = /hidden/i.test(attributes.state ?? '');
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const path = worksheets.get(id ?? '');
      if (path) sheets.push({ name: attributes.name ?? '', path, isHidden });
    },
  });
  const stringsPath = pathOf(links, 'sharedStrings');
  const stylesPath = pathOf(links, 'styles');
  return {
    sheets,
    isUncalculated,
    strings: stringsPath ? await loadStrings(archive, stringsPath) : [],
    formats: stylesPath ? await loadFormats(archive, stylesPath, from1904) : [],
  };
}

async function loadLinks(archive: Archive, part: string): Promise<Link[]> {
  const { dir, base } = posix.parse(part);
  const links: Link[] = [];
  await archive.load(posix.join(dir, '_rels', `${base}.rels`), {
    open(_, { Id: id = '', Type: type = '', Target: target }) {
      if (!target) return;
      links.push({
        id,
        kind: posix.basename(type),
        path: posix.resolve('/', dir, target).slice(1),
      });
    },
  });
  return links;
}

/** Gathers a cell's value from its runs of text, leaving out formulas and pronunciation guides. */
export class CellText implements XmlVisitor {
  #text = '';
  #inValue = false;
  #inGuide = false;

  open(element: string): void {
    if (element === 'rPh') this.#inGuide = true;
    this.#inValue = (element === 't' || element === 'v') && !this.#inGuide;
  }

  text(text: string): void {
    if (this.#inValue) this.#text += text;
  }

  close(element: string): void {
    if (element === 'rPh') this.#inGuide = false;
    this.#inValue = false;
  }

  take(): string {
    const text = this.#text;
    this.#text = '';
    return text
      .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      .replace(/\r\n?/g, '\n')
      .trim();
  }
}

async function loadStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const cell = new CellText();
  await archive.load(path, {
    open: (element) => cell.open(element),
    text: (text) => cell.text(text),
    close(element) {
      cell.close(element);
      if (element === 'si') strings.push(cell.take());
    },
  });
  return strings;
}

async function loadFormats(
  archive: Archive,
  path: string,
  from1904: boolean,
): Promise<NumberFormat[]> {
  const custom = new Map<number, NumberFormat>();
  const formats: NumberFormat[] = [];
  let section = '';
  await archive.load(path, {
    open(element, { numFmtId = '0', formatCode = '' }) {
      const id = Number(numFmtId);
      if (element === 'numFmts' || element === 'cellXfs') section = element;
      if (element === 'numFmt' && section === 'numFmts') {
        custom.set(id, formatFromCode(formatCode, from1904));
      } else if (element === 'xf' && section === 'cellXfs') {
        formats.push(custom.get(id) ?? formatFromId(id, from1904));
      }
    },
    close(element) {
      if (element === section) section = '';
    },
  });
  return formats;
}
