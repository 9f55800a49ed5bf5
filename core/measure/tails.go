package measure

import "slices"

// negligible is where a float64 begins to run out of digits.
const negligible = 1e-290

func flushed(x float64) float64 {
	if x < negligible {
		return 0
	}
	return x
}

// solveTails makes each entry of the leading eigenvector x accurate to its own size. A solver
// is only accurate next to its largest entry, so this keeps the large entries, solves the
// eigenvalue equation for the rest, keeps the largest of those, and so on.
func (m *matrix) solveTails(x []float64, value float64) []float64 {
	known, open, left := m.vector(), m.ones(), len(m.nodes)
	scale, trusted := 1.0, 1e-3
	for {
		least := max(negligible, trusted*slices.Max(x))
		before := left
		for row := range m.nodes {
			if x[row] >= least {
				known[row], open[row] = flushed(scale*x[row]), 0
				left--
			}
		}
		if left == 0 || left == before || !m.multiply(x, known) {
			return known
		}
		for row := range x {
			x[row] *= open[row]
		}
		if scale = slices.Max(x); scale < negligible {
			return known
		}
		divide(x, scale)
		x, trusted = m.solveShifted(value, open, x), 1e-5
	}
}

// solveShifted solves (shift·I − matrix) x = residual by conjugate gradients, on the rows
// where open is 1. The shift must be above their eigenvalues. It overwrites residual.
func (m *matrix) solveShifted(shift float64, open, residual []float64) []float64 {
	x, direction, product := m.vector(), slices.Clone(residual), m.vector()
	for norm := dot(residual, residual); norm > 1e-28 && m.multiply(product, direction); {
		curvature := 0.0
		for row, d := range direction {
			product[row] = open[row] * (shift*d - product[row])
			curvature += d * product[row]
		}
		if curvature <= 0 {
			break // an eigenvalue equals the shift to the last digit
		}
		step, next := norm/curvature, 0.0
		for row, d := range direction {
			x[row] += step * d
			residual[row] -= step * product[row]
			next += residual[row] * residual[row]
		}
		keep := next / norm
		for row, d := range direction {
			direction[row] = residual[row] + keep*d
		}
		norm = next
	}
	return x
}
