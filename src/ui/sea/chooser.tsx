import { Box } from 'ink';
import { useContext } from 'react';
import { Clock } from '../../session/sea/clock.js';
import { isSeries, type Programme } from '../../session/sea/programme.js';
import { capitalise } from '../../text/english.js';
import type { Size } from '../../view/canvas.js';
import { previewChart } from '../../view/sea/chart.js';
import { courseFacts, type Listing } from '../../view/sea/listing.js';
import { seconds } from '../../view/sea/scene.js';
import { layOut } from '../terminal/layout.js';
import type { Terminal } from '../terminal/terminal.js';
import { Framed, Label, Raster, Spread, Unicode, Wrapped } from './parts.js';
import { TIMERS } from './timers.js';

const MENU_WIDTH = 22;
const MENU_TOP = 2;
const FOOTER_ROWS = 4;
const LARGEST = { columns: 140, rows: 42 };
const MEDAL_MARKS = { gold: 'G', silver: 'S', bronze: 'B' };

interface Entry extends Pick<Listing, 'name' | 'best' | 'medal'> {
  /** What sets sail on it. */
  readonly key: string;
  readonly blurb?: string;
}

function MenuLine({
  entry: { key, name, best, medal },
  isChosen,
}: {
  readonly entry: Entry;
  readonly isChosen: boolean;
}) {
  const style = isChosen ? ({ tone: 'mark', background: 'buoy' } as const) : {};
  const time = best === undefined ? '' : `${seconds(best)} s`;
  return (
    <Spread>
      <Label
        {...style}
        width={MENU_WIDTH - time.length - 3}
      >{`${isChosen ? '►' : ' '}${key.toUpperCase()} ${name}`}</Label>
      <Label {...style}>{time}</Label>
      <Label tone={medal} width={3}>
        {medal ? ` ${MEDAL_MARKS[medal]}` : ''}
      </Label>
    </Spread>
  );
}

function Preview({
  listing: { course },
  room,
  tick,
}: {
  readonly listing: Listing;
  readonly room: Size;
  readonly tick: number;
}) {
  const chart = previewChart(
    course,
    { columns: room.columns - 2, rows: room.rows - 2 },
    tick,
    useContext(Unicode),
  );
  return (
    <Framed
      columns={chart.columns}
      top={<Label tone="title" most={chart.columns - 2}>{` ${course.title} `}</Label>}
    >
      <Raster of={chart} />
    </Framed>
  );
}

interface ChooserProps {
  readonly entries: readonly Entry[];
  readonly chosen: number;
  readonly listing: Listing;
  /** Moves the water. */
  readonly tick: number;
  readonly size: Size;
}

function Chooser({ entries, chosen, listing, tick, size: { columns, rows } }: ChooserProps) {
  const room = { columns: columns - MENU_WIDTH, rows: rows - FOOTER_ROWS };
  const most = Math.max(1, columns - 1);
  return (
    <Box flexDirection="column" height={rows} width={columns} overflow="hidden">
      <Box flexShrink={0} alignItems="flex-start">
        <Box flexDirection="column" width={MENU_WIDTH} flexShrink={0}>
          <Box height={MENU_TOP} marginLeft={1}>
            <Label tone="title">Choose a course</Label>
          </Box>
          {entries.map((entry, index) => (
            <MenuLine key={entry.name} entry={entry} isChosen={index === chosen} />
          ))}
        </Box>
        {room.columns >= 24 && room.rows >= 8 && <Preview listing={listing} room={room} tick={tick} />}
      </Box>
      <Box flexDirection="column" flexShrink={0} marginLeft={1}>
        <Box flexDirection="column" height={2}>
          <Wrapped most={most} rows={2}>
            {[entries[chosen]?.blurb, listing.course.description].filter(Boolean).join(' ')}
          </Wrapped>
        </Box>
        <Label tone="wind" most={most}>{`${capitalise(courseFacts(listing).join(', '))}.`}</Label>
        <Label tone="faint" most={most}>
          {'↑ ↓ choose   Enter or its key sets sail   Esc leaves'}
        </Label>
      </Box>
    </Box>
  );
}

/** Gives the name of the course that the player picks, or nothing if they leave. */
export function offerCourses(
  programme: Programme,
  terminal: Terminal,
  seed?: number,
): Promise<string | undefined> {
  const written = programme.listings(seed);
  const entries = programme.names.map(
    (name, index): Entry => ({
      ...written[index],
      name,
      key: isSeries(name) ? name.charAt(0) : String(index + 1),
      blurb: isSeries(name) ? programme.blurbOf(name) : undefined,
    }),
  );
  // A generated course takes a moment to make, so that waits until it is looked at.
  const listings = new Map(written.map((listing) => [listing.name, listing]));
  const listingOf = (name: string) => {
    const race = listings.has(name) ? undefined : programme.race(name, seed);
    if (race) listings.set(name, programme.listingOf(race));
    return listings.get(name);
  };

  return new Promise((resolve) => {
    let chosen = Math.max(0, programme.names.indexOf(programme.current?.name ?? ''));
    let tick = 0;
    const redraw = () => {
      const { size: window, unicode } = terminal;
      const size = {
        columns: Math.min(window.columns, LARGEST.columns),
        rows: Math.min(window.rows, LARGEST.rows),
      };
      const listing = listingOf(entries[chosen]?.name ?? '');
      const view = listing && (
        <Chooser entries={entries} chosen={chosen} listing={listing} tick={tick} size={size} />
      );
      terminal.draw({ live: layOut(<Unicode value={unicode}>{view}</Unicode>, size.columns) });
    };
    const clock = new Clock(TIMERS, () => {
      tick += 1;
      redraw();
    });
    const move = (index: number) => {
      chosen = (index + entries.length) % entries.length;
      redraw();
    };
    const finish = (entry?: Entry) => {
      clock.run(false);
      terminal.leave();
      resolve(entry?.name);
    };

    terminal.enter({
      fullScreen: true,
      redraw,
      key({ name, text, ctrl }) {
        const keyed = entries.find(({ key }) => key === text?.toLowerCase());
        if (keyed) finish(keyed);
        else if (name === 'return' || name === 'enter' || name === 'space') finish(entries[chosen]);
        else if (name === 'escape' || name === 'q' || (ctrl && name === 'd')) finish();
        else if (name === 'up' || name === 'k') move(chosen - 1);
        else if (name === 'down' || name === 'j' || name === 'tab') move(chosen + 1);
      },
      click({ column, row }) {
        const index = row - MENU_TOP;
        if (column >= MENU_WIDTH || !entries[index]) return;
        if (index === chosen) finish(entries[index]);
        else move(index);
      },
    });
    redraw();
    clock.run(true);
  });
}
