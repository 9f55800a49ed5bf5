package measure

// sumNeighbors returns Σ x(j) over Γ(i) for each node i, in O(N + E).
func (r *run) sumNeighbors(x []float64) []float64 {
	sums := make([]float64, len(x))
	r.sweep(func(node int32, neighbors []int32) { sums[node] = sumAt(x, neighbors) })
	return sums
}

// sumAt returns the sum of x at the given nodes.
func sumAt(x []float64, nodes []int32) float64 {
	var a, b float64
	i := 0
	for ; i+4 <= len(nodes); i += 4 {
		four := (*[4]int32)(nodes[i:])
		a += x[four[0]] + x[four[1]]
		b += x[four[2]] + x[four[3]]
	}
	for ; i < len(nodes); i++ {
		a += x[nodes[i]]
	}
	return a + b
}

// accumulator adds with the rounding error carried along (Knuth's two-sum), so that
// for all practical purposes the total does not depend on the order of its terms.
type accumulator struct{ sum, lost float64 }

func (a accumulator) plus(x float64) accumulator {
	sum := a.sum + x
	fromX := sum - a.sum
	return accumulator{sum, a.lost + ((a.sum - (sum - fromX)) + (x - fromX))}
}

func (a accumulator) total() float64 { return a.sum + a.lost }

func sum(values []float64) float64 {
	var a accumulator
	for _, x := range values {
		a = a.plus(x)
	}
	return a.total()
}

// sumFractions is sumNeighbors for values that are not whole. It keeps symmetric nodes tied.
func (r *run) sumFractions(x []float64) []float64 {
	sums := make([]float64, len(x))
	r.sweep(func(node int32, neighbors []int32) {
		var a accumulator
		for _, v := range neighbors {
			a = a.plus(x[v])
		}
		sums[node] = a.total()
	})
	return sums
}

// tally adds up the shards' sums for each node.
type tally []accumulator

func (t tally) add(sums []float64) {
	for node, x := range sums {
		t[node] = t[node].plus(x)
	}
}

func (t tally) sums() []float64 {
	sums := make([]float64, len(t))
	for node := range t {
		sums[node] = t[node].total()
	}
	return sums
}
