// Saves a plot as a file that looks the same without the page's styles.
import { saveBlob } from '../layout/save-blob.ts';

const SVG = 'http://www.w3.org/2000/svg';
const KEY = { width: 130, height: 20 };

function element(name: string, attributes: Record<string, string | number>, text = ''): Element {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

/** Colours that name the page's variables are written out. */
function standalone(shown: SVGSVGElement): SVGSVGElement {
  const copy = shown.cloneNode(true) as SVGSVGElement;
  const originals = [shown, ...shown.querySelectorAll('*')];
  for (const [at, each] of [copy, ...copy.querySelectorAll('*')].entries()) {
    for (const paint of ['fill', 'stroke'] as const) {
      if (/var\(|currentColor/i.test(each.getAttribute(paint) ?? ''))
        each.setAttribute(paint, getComputedStyle(originals[at] as Element)[paint]);
    }
  }
  return copy;
}

export function saveSvg(figure: HTMLElement, name: string): void {
  const shown = figure.querySelector<SVGSVGElement>('.chart > svg');
  if (!shown) return;
  const svg = standalone(shown);
  const [width, top] = [shown.width.baseVal.value, shown.height.baseVal.value];
  const perLine = Math.max(1, Math.floor((width - KEY.height) / KEY.width));
  const keys = [...figure.querySelectorAll('.legend > span')];
  for (const [at, key] of keys.entries()) {
    const [x, y] = [
      KEY.height + KEY.width * (at % perLine),
      top + KEY.height * (0.5 + Math.floor(at / perLine)),
    ];
    const dot = key.querySelector('circle');
    if (dot)
      svg.append(element('circle', { cx: x, cy: y, r: 5, fill: getComputedStyle(dot).fill }));
    svg.append(
      element(
        'text',
        { x: x + (dot ? 10 : -5), y: y + 4, 'text-anchor': 'start' },
        key.textContent ?? '',
      ),
    );
  }
  const height = top + KEY.height * Math.ceil(keys.length / perLine);
  const { backgroundColor } = getComputedStyle(figure.closest('.card') ?? document.body);
  svg.prepend(element('rect', { width, height, fill: backgroundColor }));
  svg.setAttribute('height', String(height));
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  svg.setAttribute('font-size', '12');
  saveBlob(new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' }), name);
}
