import type { Sitting } from '../session/sitting.js';
import { isAtSea } from '../world/state.js';
import { StoryScreen } from './story/screen.js';
import type { Terminal } from './terminal/terminal.js';

/** Plays on the drawn screens: the story ashore, and the live sea for as long as a voyage lasts. */
export async function playDrawn(sitting: Sitting, terminal: Terminal): Promise<void> {
  const story = new StoryScreen(sitting, terminal);
  story.tell(sitting.opening);
  while ((await story.run()) === 'sea') {
    const { sailLive } = await import('./sea/screen.js');
    story.tell(await sailLive(sitting, terminal));
    if (sitting.session.scenario.race || isAtSea(sitting.session.state)) return story.leave();
  }
}
