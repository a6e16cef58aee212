import { placeText } from '../../sailing/standings.js';
import { windNow } from '../../sailing/voyage.js';
import {
  type Bar,
  capsizeRisk,
  GAUGE_LIMIT,
  gustLines,
  instrumentBars,
  leaderboard,
  markReadout,
  timeToBeat,
} from '../../view/sea/readouts.js';
import { degrees, type Scene, seconds } from '../../view/sea/scene.js';
import { Compass } from './compass.js';
import { DAY, RIVAL_INKS } from './inks.js';

export interface SceneProps {
  readonly scene: Scene;
}

const percent = (share: number) => `${Math.min(1, share) * 100}%`;

export function Meter({ label, share, figure, tone }: Bar) {
  return (
    <div className="meter" data-tone={tone}>
      <dt>{label}</dt>
      <dd>
        <span className="track">
          <span className="filled" style={{ width: percent(share) }} />
        </span>
        <b>{figure}</b>
      </dd>
    </div>
  );
}

/** Sail times wind against the limit, with the range of the announced gust on the same scale. */
function CapsizeGauge({ scene }: SceneProps) {
  const { text, tone, now, gust } = capsizeRisk(scene);
  const along = (load: number) => percent(load * GAUGE_LIMIT);
  return (
    <div className="meter" data-tone={tone}>
      <dt>Risk</dt>
      <dd>
        <span className="track">
          {gust && (
            <span
              className="gust"
              style={{ left: along(gust.low), right: `calc(100% - ${along(gust.high)})` }}
            />
          )}
          <span className="filled" style={{ width: along(now) }} />
          <span className="limit" style={{ left: along(1) }} />
        </span>
        <b className="verdict">{text}</b>
      </dd>
    </div>
  );
}

function WindArrow({ scene }: SceneProps) {
  const { from } = windNow(scene.course, scene.voyage);
  return (
    <div className="wind">
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        <path d="M0 18-10 3-3 5-4-18 0-15 4-18 3 5 10 3z" transform={`rotate(${from})`} />
      </svg>
      <p>
        Wind from <b>{degrees(from)}</b>
        <span data-tone="caution">{gustLines(scene).join(' ')}</span>
      </p>
    </div>
  );
}

/** A boat's colour, by its index among the rivals. The player's has none. */
export const Pennant = ({ index }: { readonly index?: number }) => (
  <i className="pennant" style={{ background: index === undefined ? DAY.boat : RIVAL_INKS[index] }} />
);

/** The order of the race as it stands. A small screen shows only the line that sums it up. */
function FleetOrder({ scene }: SceneProps) {
  const boats = leaderboard(scene);
  if (boats.length === 0) return null;
  return (
    <div className="fleet">
      <p>{placeText(scene.course, scene.voyage)}</p>
      <ol className="order">
        {boats.map(({ place, index, name, figure, isBetting }) => (
          <li key={place} aria-current={index === undefined}>
            {place} <Pennant index={index} /> <b>{name}</b>
            {isBetting && <em data-tone="caution">betting</em>} {figure}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function InstrumentPanel({ scene }: SceneProps) {
  const { voyage, best } = scene;
  const [target, mark] = [timeToBeat(scene), markReadout(scene)];
  return (
    <div className="instruments">
      <p className="clock">
        <b role="timer">{seconds(voyage.tick)}</b>
        {target && <span data-tone={target.tone}>{target.text}</span>}
        {best && <span>Best {seconds(best.ticks)}</span>}
      </p>
      <FleetOrder scene={scene} />
      <Compass scene={scene} />
      <p className="bearings">
        <span>
          Heading <b>{degrees(voyage.heading)}</b>
        </span>
        <span>
          {mark.label} <b>{mark.figure}</b>
        </span>
      </p>
      <dl className="meters">
        {instrumentBars(scene).map((bar) => (
          <Meter key={bar.label} {...bar} />
        ))}
        <CapsizeGauge scene={scene} />
      </dl>
      <WindArrow scene={scene} />
    </div>
  );
}
