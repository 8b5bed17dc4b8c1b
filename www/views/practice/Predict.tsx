import type { JSX } from "preact";
import type { Question } from "../../engine/engine.ts";
import { sameSquare } from "../../engine/square.ts";
import { Board } from "../../panels/board/Board.tsx";
import { type Picture, pictureOf, type Queen, queensOn, strokeOf } from "../../panels/board/picture.ts";
import { openInWatch } from "../../state/link/navigation.ts";
import { practice, setup } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Spoken, withWholeSquares } from "../../ui/Spoken.tsx";
import type { Tone } from "../../ui/tone.ts";
import { lastMove, reasonFor, rightMove } from "./feedback.ts";
import { caveats, resultText, scoreOf } from "./result.ts";
import {
  type Answer,
  answer,
  attempt,
  missesOf,
  moveQuestion,
  newRound,
  questions,
  replayMisses,
  showAnswer,
  startAgain,
} from "./round.ts";

/** Until it is answered, this shows the queens and the last move, and no mark that would give a hint. */
function pictureFor(question: Question | undefined, given: Answer | undefined): Picture {
  if (!question) return pictureOf(setup.value, []);
  const { lifted, answer: right, lifts } = question;
  const queens: Queen[] = queensOn(question.queens.filter((queen) => !given || !sameSquare(queen, right)));
  if (given)
    queens.push({
      ...right,
      tone: "solution",
      lifted: lifts,
      ...(lifts && { opacity: 0.6, shift: { rows: -0.3, cols: 0 } }),
    });
  if (typeof given === "object") {
    const standing = queens.find((queen) => sameSquare(queen, given.picked));
    if (standing) standing.tone = "conflict";
    else queens.push({ ...given.picked, tone: "conflict", hollow: true });
  }
  return {
    ...pictureOf(setup.value, queens),
    marks: lifted ? [{ ...lifted, kind: "explored" }] : [],
    attacks: typeof given === "object" && given.mistake.kind === "attacked" ? [strokeOf(given.mistake.attack)] : [],
  };
}

const watch = ({ index }: Question): void => openInWatch({ ...setup.value, algorithm: "sets" }, index);

function Misses(): JSX.Element {
  const [{ n }, { queue, answers }] = [setup.value, attempt.value.pass];
  return (
    <ul class="misses">
      {queue.map((number, place) => {
        const [question, given] = [questions.value[number], answers[place]];
        if (!question || !given || given === "right") return null;
        return (
          <li key={number} class="row">
            <span class="spacer">
              {withWholeSquares(
                given === "shown" ? rightMove(question, n) : reasonFor(given.mistake, given.picked, question, n),
              )}
            </span>
            <Button label={`Watch question ${number + 1}`} onClick={() => watch(question)} />
          </li>
        );
      })}
    </ul>
  );
}

function wordsFor(question: Question | undefined, given: Answer | undefined): [tone: Tone, lead: string, rest: string] {
  const [{ n }, { pass, earlier }] = [setup.value, attempt.value];
  const missed = missesOf(pass).length > 0;
  if (pass.queue.length === 0)
    return ["ink", "This puzzle leaves nothing to predict.", "Choose another size, or clear the puzzle in Watch."];
  if (!question && pass.answers.every((each) => each === "shown"))
    return ["ink", "That was the last question.", "Replay them, or watch each one happen."];
  if (!question)
    return [
      missed ? "path" : "solution",
      earlier[0] ? `Replay: ${scoreOf(pass)}. Score: ${scoreOf(earlier[0])}.` : `Score: ${scoreOf(pass)}.`,
      `${caveats()} ${missed ? "Replay the misses, or watch each one happen." : "You think like the search."}`,
    ];
  if (!given)
    return [
      "ink",
      lastMove(question, n),
      "Choose the square where the next queen lands, or the queen that is lifted next.",
    ];
  if (given === "right") return ["solution", "Right.", rightMove(question, n)];
  if (given === "shown") return ["path", "The answer:", rightMove(question, n)];
  return ["conflict", "Not quite.", `${reasonFor(given.mistake, given.picked, question, n)} ${rightMove(question, n)}`];
}

function AfterRound(): JSX.Element {
  return (
    <>
      <CopyButton label="Copy the result" text={resultText} />
      {missesOf(attempt.value.pass).length > 0 ? (
        <Button label="Replay the misses" class="primary" onClick={replayMisses} />
      ) : (
        <Button label="Start again" class="primary" onClick={startAgain} />
      )}
    </>
  );
}

export function Predict(): JSX.Element {
  const { pass, position, earlier } = attempt.value;
  const number = pass.queue[position] ?? -1;
  const [question, given] = [questions.value[number], pass.answers[position]];
  const [tone, lead, rest] = wordsFor(question, given);
  return (
    <>
      <Board picture={pictureFor(question, given)} onActivate={answer} />
      <div class="card">
        <h2>
          {question ? `Question ${number + 1} of ${questions.value.length}` : "Round over"}{" "}
          <span class="muted">· {earlier.length > 0 ? "replay" : `round ${practice.value.round}`}</span>
        </h2>
        <Spoken tone={tone} lead={lead} rest={rest} />
        <div class="row wrap">
          {question && (
            <>
              <Button
                label={position + 1 < pass.queue.length ? "Next question" : "See the score"}
                class="primary"
                idle={!given}
                onClick={() => moveQuestion(1)}
              />
              <Button label="Show answer" idle={Boolean(given)} onClick={showAnswer} />
            </>
          )}
          {!question && pass.queue.length > 0 && <AfterRound />}
          <Button label="New round" onClick={newRound} />
        </div>
        {!question && <Misses />}
        <p class="muted small-print">
          The search is plain backtracking: rows from the top, columns from the left. Share gives everyone this round,
          from this question on.
        </p>
      </div>
    </>
  );
}
