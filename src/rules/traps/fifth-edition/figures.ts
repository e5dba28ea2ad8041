/** Fifth-edition bonuses grow about half as fast, so what a DC has above 10 is halved. */
export function fifthEditionDc(dc: number): number {
  return dc <= 10 ? dc : 10 + Math.ceil((dc - 10) / 2);
}

export function fifthEditionAttack(bonus: number): number {
  // Half, rounded up. Math.ceil would turn -1 into -0.
  return Math.floor((bonus + 1) / 2);
}
