import { defaultSlot } from '../../session/commands/saving.js';
import { capitalise, count } from '../../text/english.js';
import { pauseOffers } from '../../view/sea/controls.js';
import {
  entrants,
  logLines,
  logRows,
  type Readout,
  timesToBeat,
  waterLegend,
} from '../../view/sea/readouts.js';
import {
  banner,
  logFigures,
  type ResultTable,
  resultTables,
  timeBars,
  verdicts,
} from '../../view/sea/results.js';
import { seconds } from '../../view/sea/scene.js';
import { download } from '../download.js';
import type { PageGame } from '../game.js';
import { HelmButton } from './helm.js';
import { Meter, Pennant, type SceneProps } from './instruments.js';
import type { LiveSea } from './live-sea.js';

const LOG_ROWS = 8;

export interface SeaProps {
  readonly game: PageGame;
  readonly sea: LiveSea;
}

function Figures({ readouts }: { readonly readouts: readonly Readout[] }) {
  if (readouts.length === 0) return null;
  return (
    <dl className="figures">
      {readouts.map(({ label, figure, tone }) => (
        <div key={label} data-tone={tone}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Places({ title, rows }: ResultTable) {
  return (
    <ol className="order" aria-label={title} data-title={title}>
      {rows.map(({ place, name, figure, isOwn }, index) => (
        <li key={index} aria-current={isOwn}>
          <span className="place">{place}</span> <b>{name}</b> {figure}
        </li>
      ))}
    </ol>
  );
}

function TypeOrdersButton({ game }: { readonly game: PageGame }) {
  return (
    <button type="button" className="chip" onClick={() => game.setTypedSailing(true)}>
      Type orders instead
    </button>
  );
}

/** It begins with what the story said on putting to sea, since the book is out of sight. */
export function Briefing({ game, sea: { scene, use } }: SeaProps) {
  const { course, isRace } = scene;
  const told = isRace ? [] : game.entries.slice(game.latest).flatMap(({ passages }) => passages);
  return (
    <div className="briefing">
      <h2>{course.title ?? 'At sea'}</h2>
      {told.map(({ kind, text }, index) => kind === 'prose' && <p key={index}>{text}</p>)}
      <p>{course.description}</p>
      <div className="choices">
        <button type="button" className="chip primary" onClick={() => use()}>
          Cast off
        </button>
        <TypeOrdersButton game={game} />
      </div>
      <ul className="legend">
        {entrants(scene).map(({ name, index, temperament, points }) => (
          <li key={name}>
            <Pennant index={index} /> {name} <em>{temperament?.replace('-', ' ')}</em>
            {points !== undefined && ` ${count(points, 'point')}`}
          </li>
        ))}
      </ul>
      <ul className="legend">
        {waterLegend(course).map(([kind, name]) => (
          <li key={kind}>
            <i className={`swatch ${kind}`} /> <em>{name}</em>
          </li>
        ))}
      </ul>
      <Figures readouts={timesToBeat(scene)} />
    </div>
  );
}

export function PauseCard({ game, sea }: SeaProps) {
  return (
    <div className="sea-card paused">
      <h2>Paused</h2>
      <div className="choices">
        <HelmButton sea={sea} control="pause" shortcut="P" label="Sail on" className="primary" />
        {pauseOffers(sea.scene).map(([control, shortcut]) => (
          <HelmButton key={control} {...{ sea, control, shortcut }} label={capitalise(control)} />
        ))}
        <TypeOrdersButton game={game} />
      </div>
    </div>
  );
}

export function LogCard({ scene }: SceneProps) {
  const [headings = [], ...entries] = logRows(scene, LOG_ROWS);
  const [, summary] = logLines(scene);
  return (
    <div className="sea-card logbook">
      <table>
        <caption>{summary}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((cells) => (
            <tr key={cells[0]}>
              {cells.map((cell) => (
                <td key={cell}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function ResultsPanel({ game: { recording, scenario }, sea: { scene } }: SeaProps) {
  const { text, tone } = banner(scene);
  return (
    <div className="results">
      <h2 data-tone={tone}>{text}</h2>
      <p className="time">
        {seconds(scene.voyage.tick)} <small>s</small>
      </p>
      <div>
        {verdicts(scene).map(({ text, tone }) => (
          <p key={text} data-tone={tone}>
            {text}
          </p>
        ))}
      </div>
      <div className="tables">
        {resultTables(scene).map((table) => (
          <Places key={table.title} {...table} />
        ))}
      </div>
      <dl className="meters">
        {timeBars(scene).map((bar) => (
          <Meter key={bar.label} {...bar} />
        ))}
      </dl>
      {recording && scene.voyage.outcome === 'arrived' && (
        <button
          type="button"
          className="chip"
          onClick={() => download(`${defaultSlot(scenario)}.txt`, recording.text)}
        >
          Download as a ghost
        </button>
      )}
      <Figures readouts={logFigures(scene)} />
    </div>
  );
}
