//go:build !(goexperiment.simd && wasm)

package measure

// sumRows adds with accumulators. Rounding that depended on the order of a row would
// grow, over thousands of products, until it split nodes that symmetry ties.
func sumRows(y, x []float64, start []int32, columns [][4]int32) {
	for group := range len(start) - 1 {
		var a, b, c, d accumulator
		for i := start[group]; i < start[group+1]; i++ {
			four := &columns[i]
			a, b, c, d = a.plus(x[four[0]]), b.plus(x[four[1]]), c.plus(x[four[2]]), d.plus(x[four[3]])
		}
		out := (*[4]float64)(y[4*group:])
		out[0], out[1], out[2], out[3] = a.total(), b.total(), c.total(), d.total()
	}
}
