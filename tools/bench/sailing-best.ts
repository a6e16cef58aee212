/**
 * The least time in which the rules let a boat get within 10 m of a finish due east, on open water in a steady
 * wind. It shares no code with the game, and reasons differently from the autopilot: along any direction the boat
 * must gain a certain distance, no heading gains it faster than a certain rate, and the worst direction decides.
 */
export function bestSeconds(rules: string, from: number, knots: number, metres: number): number {
  const radians = Math.PI / 180;
  const speeds = Array.from({ length: 360 }, (_, heading) => topSpeed(rules, heading - from, knots));
  let seconds = 0;
  for (let direction = 0; direction < 180; direction += 0.25) {
    const needed = metres * Math.sin(direction * radians) - 10;
    const rate = Math.max(
      0,
      ...speeds.map((speed, heading) => speed * Math.cos((heading - direction) * radians)),
    );
    if (needed > 0) seconds = Math.max(seconds, needed / ((rate * 1852) / 3600));
  }
  return seconds;
}

function topSpeed(rules: string, turn: number, knots: number): number {
  const angle = Math.abs(((turn + 540) % 360) - 180);
  const sail = [20, 15, 10].find((area) => area * knots <= 200) ?? 5;
  const whole = (trim: number) => Math.round((sail * knots * trim) / 20 + 1e-9);
  if (rules === 'classic') return angle >= 135 ? whole(1) : angle >= 90 ? 0 : -whole(1);
  if (angle < 45) return 0;
  return whole(Math.min(0.8 + (0.2 * (angle - 45)) / 45, 1, 1 - (0.3 * (angle - 120)) / 60));
}
