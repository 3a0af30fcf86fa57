import * as fc from 'fast-check';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { forAll } from '../math/numbers.fixture';
import { fitsLimits, MOST_BYTES, readDeck, TOO_LARGE, writeDeck } from './deck';
import { packDeck, unpackDeck } from './packing';

const any = () => true;
const words = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom(...'{}[]"\\\n') }),
);
const anyDeck = fc.record(
  {
    title: words,
    slides: fc.array(
      fc.record(
        { figure: words, state: words, caption: words },
        { noNullPrototype: true },
      ),
    ),
  },
  { noNullPrototype: true },
);
const DECK = {
  title: 'Week 1',
  slides: ['pivot', 'turn-2d', 'pipeline', 'dot-product'].map((figure, i) => ({
    figure,
    state: `turn=${17 * i}`,
    caption: `Slide ${i}: {why} does "${figure}" turn?`,
  })),
};
const withChanges = (changes) =>
  JSON.stringify({ ...JSON.parse(writeDeck(DECK)), ...changes });

test('a deck comes back whole from its file and from its link', () =>
  forAll([anyDeck], (deck) => {
    expect(readDeck(writeDeck(deck))).toEqual({ deck, notes: [] });
    expect(unpackDeck(packDeck(deck), any)).toEqual({ deck, notes: [] });
    expect(
      String(inflateRawSync(Buffer.from(packDeck(deck), 'base64url'))),
    ).toBe(writeDeck(deck));
  }));

test('version 1 opens as it was written', () => {
  const file =
    '{"format":"vertex-to-pixel deck","version":1,"title":"Turns","count":1,"slides":[{"figure":"pivot","state":"turn=90","caption":"A hinge"}]}';
  const deck = {
    title: 'Turns',
    slides: [{ figure: 'pivot', state: 'turn=90', caption: 'A hinge' }],
  };
  expect(readDeck(file)).toEqual({ deck, notes: [] });
  expect(
    unpackDeck(deflateRawSync(file).toString('base64url'), any).deck,
  ).toEqual(deck);
});

test.each([
  ['file', writeDeck(DECK).trim(), readDeck],
  [
    'reformatted file',
    JSON.stringify(JSON.parse(writeDeck(DECK)), null, 2).replaceAll(
      '\n',
      '\r\n',
    ),
    readDeck,
  ],
  ['link', packDeck(DECK), unpackDeck],
])('a %s cut anywhere keeps its first slides, and says so', (_, text, read) => {
  const counts = new Set();
  for (let end = 0; end < text.length; end++) {
    const { deck, notes } = read(text.slice(0, end), any);
    const slides = deck?.slides ?? [];
    expect(slides).toEqual(DECK.slides.slice(0, slides.length));
    if (slides.length < 4) expect(notes).toHaveLength(1);
    if (deck && slides.length < 4)
      expect(notes[0]).toContain(`slide ${slides.length} of 4`);
    counts.add(slides.length);
  }
  expect([...counts]).toEqual([0, 1, 2, 3, 4]);
});

test('a link survives line breaks and a full stop', () => {
  const mailed = `${packDeck(DECK).replace(/.{60}/g, '$&\r\n ')}).`;
  expect(unpackDeck(mailed, any)).toEqual({ deck: DECK, notes: [] });
});

test('a damaged link never throws', () =>
  forAll([fc.nat(), fc.string()], (at, junk) => {
    const packed = packDeck(DECK);
    const { deck, notes } = unpackDeck(
      packed.slice(0, at % packed.length) +
        junk +
        packed.slice((at % packed.length) + 1),
      any,
    );
    expect(deck?.slides.length === 4 || notes.length > 0).toBe(true);
  }));

test('unknown figures and malformed slides are dropped by number', () => {
  const slides = [
    DECK.slides[0],
    null,
    { figure: 'gone' },
    { figure: 'pivot', caption: {} },
  ];
  expect(
    readDeck(withChanges({ slides, version: 2 }), (id) => id === 'pivot'),
  ).toEqual({
    deck: { ...DECK, slides: [DECK.slides[0]] },
    notes: [
      expect.stringContaining('newer edition'),
      'Slides 2, 4 could not be read.',
      expect.stringMatching(/^Slide 3 .* no such figure/),
    ],
  });
});

test.each(['', 'null', '[]', '{"slides":[]}', '<html>', '{'.repeat(1e5)])(
  'other text is not a deck (%#)',
  (text) => {
    expect(readDeck(text)).toEqual({
      deck: null,
      notes: ['This is not a Vertex to Pixel deck.'],
    });
  },
);

test('limits hold on slides, and on how far a link expands', () => {
  const slides = Array(305).fill(DECK.slides[0]);
  const { deck, notes } = readDeck(withChanges({ slides }));
  expect([deck.slides.length, notes]).toEqual([
    300,
    [expect.stringContaining('last 5')],
  ]);
  expect([fitsLimits(deck), fitsLimits({ ...deck, slides })]).toEqual([
    true,
    false,
  ]);

  const bomb = deflateRawSync(Buffer.alloc(50 * MOST_BYTES, ' ')).toString(
    'base64url',
  );
  expect(unpackDeck(bomb, any)).toEqual({ deck: null, notes: [TOO_LARGE] });
});
