package graph

import "slices"

type keyed struct {
	key   uint64
	index int32
}

// sortedOrder returns the indices of names in the order of CompareNames.
func sortedOrder(names []string) []int32 {
	items := make([]keyed, len(names))
	for i, name := range names {
		items[i] = keyed{sortKey(name), int32(i)}
	}
	items = radixSort(items)
	order := make([]int32, len(items))
	first := 0
	for i, item := range items {
		order[i] = item.index
		if i+1 < len(items) && items[i+1].key == item.key {
			continue
		}
		if i > first {
			slices.SortFunc(order[first:i+1], func(a, b int32) int { return CompareNames(names[a], names[b]) })
		}
		first = i + 1
	}
	return order
}

// sortKey never puts two names against the order of CompareNames, though it may tie them.
func sortKey(name string) (key uint64) {
	const mostDigits, prefixBytes = 18, 7
	switch digits := digitCount(name); {
	case digits <= mostDigits:
		// With digits worth 1 to 10, a longer name is always the larger number.
		for i := range len(name) {
			key = key*10 + uint64(name[i]-'0') + 1
		}
		return key
	case digits != notDigits:
		return 1 << 62
	}
	for i := range min(len(name), prefixBytes) {
		key |= uint64(name[i]) << (8 * (prefixBytes - 1 - i))
	}
	return 1<<63 | key
}

// radixSort sorts by key, a byte at a time, passing over the bytes that all keys share.
func radixSort(items []keyed) []keyed {
	var varying uint64
	for _, item := range items {
		varying |= item.key ^ items[0].key
	}
	spare := make([]keyed, len(items))
	for shift := uint(0); shift < 64; shift += 8 {
		if uint8(varying>>shift) == 0 {
			continue
		}
		var next [257]int32
		for _, item := range items {
			next[int(uint8(item.key>>shift))+1]++
		}
		accumulate(next[:])
		for _, item := range items {
			digit := uint8(item.key >> shift)
			spare[next[digit]] = item
			next[digit]++
		}
		items, spare = spare, items
	}
	return items
}
