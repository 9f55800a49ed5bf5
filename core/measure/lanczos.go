package measure

import (
	"math"
	"slices"
)

// ritz is the leading eigenpair as the Lanczos method finds it.
type ritz struct {
	value float64
	// weights give the eigenvector as a sum of the basis vectors.
	weights []float64
	t       tridiagonal
}

// tridiagonal is the matrix as seen from the basis. beside[i] links rows i and i+1.
type tridiagonal struct{ diagonal, beside []float64 }

// lanczos finds the largest eigenvalue in about 1/√gap products, where power iteration needs
// 1/gap. It starts from all ones and keeps no basis. With valueOnly it stops once the value has eight digits.
func (m *matrix) lanczos(valueOnly bool) ritz {
	found := ritz{value: 1}
	t := &found.t
	q, before, next := unit(m.ones()), m.vector(), m.vector()
	beta, checkAt := 0.0, 1
	var halfway float64
	for step, doubled := 1, 1; m.multiply(next, q); step++ {
		alpha := dot(q, next)
		var norm accumulator
		for row := range next {
			x := next[row] - alpha*q[row] - beta*before[row]
			next[row], norm = x, norm.plus(x*x)
		}
		beta = math.Sqrt(norm.total())
		t.diagonal, t.beside = append(t.diagonal, alpha), append(t.beside, beta)
		tolerance := 1e-14 * float64(step) * t.diagonal[0]
		if valueOnly {
			tolerance = 1e-8 * t.diagonal[0]
		}
		if step == checkAt || beta <= tolerance {
			found.value, found.weights = t.leading()
			if beta*found.weights[step-1] <= tolerance {
				break
			}
			// On a long path the value settles long before the vector does.
			if valueOnly && step >= 2*doubled {
				if found.value-halfway <= tolerance && step > 16 {
					break
				}
				halfway, doubled = found.value, step
			}
			checkAt = step + 2 + step/16
		}
		divide(next, beta)
		before, q, next = q, next, before
	}
	return found
}

// ritzVector builds the basis again and sums it. Its small entries are noise.
func (m *matrix) ritzVector(found ritz) []float64 {
	x, q, before, next := m.vector(), unit(m.ones()), m.vector(), m.vector()
	beta := 0.0
	for step, weight := range found.weights {
		if step+1 < len(found.weights) && !m.multiply(next, q) {
			break
		}
		alpha, nextBeta := found.t.diagonal[step], found.t.beside[step]
		for row := range x {
			x[row] += weight * q[row]
			next[row] = (next[row] - alpha*q[row] - beta*before[row]) / nextBeta
		}
		before, q, next, beta = q, next, before, nextBeta
	}
	return x
}

func unit(x []float64) []float64 {
	x = slices.Clone(x)
	divide(x, math.Sqrt(dot(x, x)))
	return x
}

// leading returns the largest eigenvalue, by bisection, and its unit eigenvector, by inverse iteration.
func (t *tridiagonal) leading() (value float64, vector []float64) {
	n := len(t.diagonal)
	pivots := make([]float64, n)
	low := slices.Max(t.diagonal)
	high := (low + 2*slices.Max(t.beside)) * (1 + 1e-9)
	for mid := (low + high) / 2; low < mid && mid < high; mid = (low + high) / 2 {
		if t.factor(mid, pivots) {
			high = mid
		} else {
			low = mid
		}
	}
	t.factor(high, pivots)
	vector = make([]float64, n)
	vector[0] = 1
	for range 2 {
		for i := 1; i < n; i++ {
			vector[i] += vector[i-1] * t.beside[i-1] / pivots[i-1]
		}
		vector[n-1] /= pivots[n-1]
		for i := n - 2; i >= 0; i-- {
			vector[i] = (vector[i] + t.beside[i]*vector[i+1]) / pivots[i]
		}
		vector = unit(vector)
	}
	return low, vector
}

// factor fills in the pivots of shift·I − t. All are positive just when shift is above every eigenvalue.
func (t *tridiagonal) factor(shift float64, pivots []float64) (positive bool) {
	carried := 0.0
	for i, d := range t.diagonal {
		if pivots[i] = shift - d - carried; pivots[i] <= 0 {
			return false
		}
		carried = t.beside[i] * t.beside[i] / pivots[i]
	}
	return true
}
