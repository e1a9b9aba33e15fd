import { strToU8, zipSync } from 'fflate';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
export const number = (value: number | string, style = 0) => `<c s="${style}"><v>${value}</v></c>`;

/** A sheet's XML from rows of cells' XML. */
export function sheet(rows: string[][], after = '') {
  const data = rows.map((cells, at) => `<row r="${at + 1}">${cells.join('')}</row>`).join('');
  return `<worksheet><sheetData>${data}</sheetData>${after}</worksheet>`;
}

function links(targets: string[][]) {
  const items = targets.map(
    ([type, target], at) =>
      `<Relationship Id="r${at}" Type="${TYPES}/${type}" Target="${target}"/>`,
  );
  return `<Relationships>${items.join('')}</Relationships>`;
}

/** `formats` are number formats, by code or built-in id, for the styles from 1 up. */
export function workbook(
  sheets: Record<string, string>,
  {
    strings = [] as string[],
    formats = [] as (string | number)[],
    from1904 = false,
    hidden = '',
    fullCalcOnLoad = false,
  } = {},
) {
  const names = Object.keys(sheets);
  const list = names.map(
    (name, at) =>
      `<sheet name="${name}" r:id="r${at}"${name === hidden ? ' state="hidden"' : ''}/>`,
  );
  const codes = formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`);
  const styles = formats.map(
    (code, at) => `<xf numFmtId="${typeof code === 'number' ? code : 164 + at}"/>`,
  );
  const parts = {
    '_rels/.rels': links([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': links([
      ...names.map((_, at) => ['worksheet', `/xl/sheet${at}.xml`]),
      ['sharedStrings', 'strings.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/workbook.xml': `<workbook><workbookPr date1904="${from1904}"/><sheets>${list.join('')}</sheets><calcPr fullCalcOnLoad="${fullCalcOnLoad}"/></workbook>`,
    'xl/strings.xml': `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs><xf/>${styles.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/sheet${at}.xml`, sheets[name]])),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
