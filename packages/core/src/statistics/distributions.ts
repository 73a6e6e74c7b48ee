/** Bounds the continued fraction, which converges in O(√max(a, b)) terms. */
const MAX_TERMS = 10_000;

/** log Γ(x) for x > 0: Stirling's series, after the recurrence Γ(x) = Γ(x + 1) / x has moved x to at least 15. */
function logGamma(x: number): number {
  if (x < 15) return logGamma(x + 1) - Math.log(x);
  const series = [1 / 1188, -1 / 1680, 1 / 1260, -1 / 360, 1 / 12].reduce((total, term) => total / x ** 2 + term);
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series / x;
}

/** The regularized incomplete beta function Iₓ(a, b), by its continued fraction (DLMF 8.17.22) and Lentz's method. */
function betaCdf(x: number, a: number, b: number): number {
  if (!(a > 0 && b > 0) || Number.isNaN(x)) return NaN;
  if (x <= 0 || x >= 1) return Number(x >= 1);
  // The fraction converges quickly only below the mode. The margin stops rounding from reflecting x twice.
  if (x > (a + 1) / (a + b + 2) + Number.EPSILON) return 1 - betaCdf(1 - x, b, a);
  let fraction = 1;
  for (let term = 1, numeratorRatio = 1, denominatorRatio = 0; term < MAX_TERMS; term++) {
    const m = Math.floor(term / 2);
    const coefficient = (x * (term % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m))) / ((a + term - 1) * (a + term));
    numeratorRatio = 1 + coefficient / numeratorRatio || Number.MIN_VALUE;
    denominatorRatio = 1 / (1 + coefficient * denominatorRatio || Number.MIN_VALUE);
    fraction *= numeratorRatio * denominatorRatio;
    if (Math.abs(numeratorRatio * denominatorRatio - 1) < 1e-15) break;
  }
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  return Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta) / (a * fraction);
}

/** The x at which the CDF of Beta(a, b) equals `probability`, by bisection to the precision of float64. */
export function betaQuantile(probability: number, a: number, b: number): number {
  if (!(a > 0 && b > 0 && probability >= 0 && probability <= 1)) return NaN;
  let [low, middle, high] = [0, 0.5, 1];
  for (; low < middle && middle < high; middle = (low + high) / 2) {
    if (betaCdf(middle, a, b) < probability) low = middle;
    else high = middle;
  }
  return middle;
}

/** The survival function P(T > t) of Student's t. `degreesOfFreedom` may be fractional. */
export function studentTSurvival(t: number, degreesOfFreedom: number): number {
  const tail = betaCdf(degreesOfFreedom / (degreesOfFreedom + t * t), degreesOfFreedom / 2, 0.5) / 2;
  return t > 0 ? tail : 1 - tail;
}

/** The inverse survival function of Student's t: the t with P(T > t) = `tailProbability`. */
export function studentTInverseSurvival(tailProbability: number, degreesOfFreedom: number): number {
  if (tailProbability > 0.5) return -studentTInverseSurvival(1 - tailProbability, degreesOfFreedom);
  const x = betaQuantile(2 * tailProbability, degreesOfFreedom / 2, 0.5);
  return Math.sqrt((degreesOfFreedom * (1 - x)) / x);
}
