import { list } from '../../text/english.js';
import { quote } from '../../text/printable.js';
import { attribute, childrenOf, type Remarks } from './draft.js';
import type { Element } from './xml.js';

interface Shape {
  readonly attributes?: RegExp;
  readonly children?: readonly string[];
  readonly hasText?: boolean;
}

const LOOKS =
  'x|y|w|h|handDrawn|allcornersequal|ellipse|roundedCorners|octagonal|corner\\w+|borderstyle|' +
  'room(Fill|Border|LargeText|SmallText|SubtitleColor)|secondFill(Location)?|ZOrder|color';

const anyOf = (names: string) => new RegExp(`^(${names}|${LOOKS})$`);

/** All that the importer reads, or knows to be only a matter of looks. */
const KNOWN = new Map<string, Shape>(
  Object.entries({
    trizbort: { attributes: anyOf('version|xmlns(:\\w+)?'), children: ['info', 'map', 'settings'] },
    info: { children: ['title', 'author', 'description'] },
    title: { hasText: true },
    author: { hasText: true },
    description: { hasText: true },
    map: { children: ['room', 'line'] },
    room: {
      attributes: anyOf('id|name|subtitle|description|region|referenceRoom|is(Dark|StartRoom|EndRoom)'),
      children: ['objects'],
    },
    objects: { attributes: anyOf('at|custom(Right|Down)?'), hasText: true },
    line: {
      attributes: anyOf('id|name|description|style|flow|(start|mid|end)Text|door|open(able)?|lock(able|ed)'),
      children: ['dock', 'point'],
    },
    dock: { attributes: anyOf('index|id|port') },
    point: { attributes: anyOf('index') },
  }),
);

/** Remarks, once for each kind, on whatever no other part of the importer looks at. */
export function remarkOnLeftovers(root: Element, remarks: Remarks): void {
  remarks.add(
    root,
    'positions, shapes, colours and fonts are left out: zuul lays out its maps from the exits',
  );
  const seen = new Set<string>();
  const once = (element: Element, what: string) => {
    if (!seen.has(what)) remarks.add(element, `${what} is left out, here and wherever else it appears`);
    seen.add(what);
  };
  const inspect = (element: Element) => {
    const shape = KNOWN.get(element.name);
    if (!shape) return;
    for (const [name, value] of element.attributes) {
      if (value && !shape.attributes?.test(name))
        once(element, `the attribute ${quote(name)} of <${element.name}>`);
    }
    if (!shape.hasText && element.text.trim()) once(element, `loose text in <${element.name}>`);
    for (const child of element.children) {
      if (shape.children?.includes(child.name)) inspect(child);
      else once(child, `the element ${quote(child.name)} in <${element.name}>`);
    }
  };
  inspect(root);

  for (const map of childrenOf(root, 'map')) {
    const regions = new Set(childrenOf(map, 'room').map((room) => attribute(room, 'region')));
    const named = [...regions].filter((region) => region && region !== 'NoRegion');
    if (named.length > 0) remarks.add(map, `regions are left out: ${list(named.map(quote))}`);
  }
}
