import { useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { PageGame } from '../game.js';
import { useKeys } from '../keys.js';
import { ChartTable } from '../table/chart-table.js';
import { type Actions, ActionsContext } from './actions.js';
import { CommandBox } from './command-box.js';
import { StoryLog } from './log.js';
import { ActionChips, ChoiceChips, ExitChips } from './shortcuts.js';
import { type Chosen, ThingMenu } from './thing-menu.js';

interface DeskProps {
  readonly game: PageGame;
  readonly isHidden: boolean;
  /** Which of the two a narrow screen shows. */
  readonly isAtTable: boolean;
  readonly setAtTable: (isAtTable: boolean) => void;
}

/** The book and the chart table. Out of sight it is only hidden, so that the story is not read out afresh. */
export function Desk({ game, isHidden, isAtTable, setAtTable }: DeskProps) {
  const input = useRef<HTMLInputElement>(null);
  const [line, setLine] = useState('');
  const [chosen, setChosen] = useState<Chosen>();
  const actions = useMemo(
    (): Actions => ({
      send(command) {
        setAtTable(false);
        game.send(command);
      },
      choose: (thing, tapped) => setChosen({ thing, at: tapped.getBoundingClientRect() }),
    }),
    [game, setAtTable],
  );

  // When whatever had the focus has gone, the box takes it, unless that would raise a keyboard over the story.
  useEffect(() => {
    const isLost = document.activeElement === document.body && getSelection()?.isCollapsed;
    if (!isHidden && isLost && !matchMedia('(pointer: coarse)').matches) input.current?.focus();
  });

  // Typing goes to the box, even from a thing's menu.
  useKeys(
    ({ key }) => {
      if (isHidden || !/^\S$/u.test(key)) return;
      if (chosen) flushSync(() => setChosen(undefined));
      input.current?.focus();
    },
    { inDialogs: chosen !== undefined },
  );

  function typeBefore(name: string) {
    flushSync(() => {
      setChosen(undefined);
      setAtTable(false);
      setLine(` ${name}`);
    });
    input.current?.focus();
    input.current?.setSelectionRange(0, 0);
  }

  return (
    <ActionsContext value={actions}>
      <div className={isAtTable ? 'desk at-table' : 'desk'} hidden={isHidden}>
        <div className="book">
          <StoryLog game={game} />
          <div className="dock">
            <ChoiceChips game={game} />
            <ExitChips game={game} />
            <CommandBox game={game} line={line} setLine={setLine} input={input}>
              <ActionChips game={game} />
            </CommandBox>
          </div>
        </div>
        {!isHidden && <ChartTable game={game} />}
      </div>
      {chosen && (
        <ThingMenu game={game} {...chosen} onType={typeBefore} onClose={() => setChosen(undefined)} />
      )}
    </ActionsContext>
  );
}
