import { useMemo, useState } from 'react';
import { setSail } from '../../sailing/voyage.js';
import { LARGEST_GHOST_MB, raceRecordedIn, readGhost } from '../../session/sea/ghost.js';
import { type Programme, type Race, SERIES } from '../../session/sea/programme.js';
import { capitalise } from '../../text/english.js';
import { courseFacts, type Listing } from '../../view/sea/listing.js';
import { Upload } from '../upload.js';
import { StillChart } from './chart.js';

function CourseCard({ listing, onChoose }: { readonly listing: Listing; readonly onChoose: () => void }) {
  const { course, name } = listing;
  const voyage = useMemo(() => setSail(course, 0), [course]);
  return (
    <li className="card">
      <StillChart course={course} voyage={voyage} />
      <h3>
        <button type="button" onClick={onChoose}>
          {course.title ?? name}
        </button>
      </h3>
      <p>{course.description}</p>
      <small>{capitalise(courseFacts(listing).join(' · '))}</small>
    </li>
  );
}

export function CourseList({
  programme,
  onChoose,
}: {
  readonly programme: Programme;
  readonly onChoose: (race: Race) => void;
}) {
  const [message, setMessage] = useState('');

  function choose(name: string) {
    const race = programme.race(name);
    if (race) onChoose(race);
  }

  function raceGhost(text: string, fileName: string) {
    const race = raceRecordedIn(text, programme);
    if (!race) return setMessage(`${fileName} is no recording of a race on any of these courses.`);
    const ghost = readGhost(text, race);
    if (ghost.kind === 'refused') return setMessage(`${fileName} cannot be raced: ${ghost.refusal}.`);
    programme.friend = { race, run: ghost.run };
    onChoose(race);
  }

  return (
    <section className="courses">
      <h2>Choose a race</h2>
      <div className="series">
        {SERIES.map((name) => (
          <button key={name} type="button" onClick={() => choose(name)}>
            {capitalise(name)} <small>{programme.blurbOf(name)}</small>
          </button>
        ))}
        <Upload
          label={
            <>
              Ghost <small>Race a run that a friend has recorded, here or at a terminal.</small>
            </>
          }
          className=""
          megabytes={LARGEST_GHOST_MB}
          onText={raceGhost}
          onFailure={setMessage}
        />
      </div>
      <p role="status">{message}</p>
      <ul>
        {programme.listings().map((listing) => (
          <CourseCard key={listing.name} listing={listing} onChoose={() => choose(listing.name)} />
        ))}
      </ul>
    </section>
  );
}
