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
	order := make([]int32, len(items))
	sortInto(order, items, make([]keyed, len(items)), names, prefixBytes)
	return order
}

// A key holds this many bytes of a name. Fewer names than fewNames are quicker compared than counted.
const prefixBytes, fewNames = 7, 64

// sortInto writes the indices of items in order. Where many keys tie, it goes on to the bytes from the given offset.
func sortInto(order []int32, items, spare []keyed, names []string, offset int) {
	items, spare = radixSort(items, spare)
	for first, end := 0, 0; first < len(items); first = end {
		for end = first; end < len(items) && items[end].key == items[first].key; end++ {
			order[end] = items[end].index
		}
		switch tied := items[first:end]; {
		case len(tied) > fewNames && tied[0].key >= textKey && len(names[tied[0].index]) >= offset:
			for i := range tied {
				tied[i].key = prefixKey(names[tied[i].index], offset)
			}
			sortInto(order[first:end], tied, spare[first:end], names, offset+prefixBytes)
		case len(tied) > 1:
			slices.SortFunc(order[first:end], func(a, b int32) int { return CompareNames(names[a], names[b]) })
		}
	}
}

// sortKey never puts two names against the order of CompareNames, though it may tie them.
func sortKey(name string) (key uint64) {
	const mostDigits = 18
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
	return prefixKey(name, 0)
}

const textKey = 1 << 63

func prefixKey(name string, offset int) uint64 {
	key := uint64(textKey)
	for i := range min(len(name)-offset, prefixBytes) {
		key |= uint64(name[offset+i]) << (8 * (prefixBytes - 1 - i))
	}
	return key
}

// radixSort sorts by key, a byte at a time, passing over the bytes that all keys share. Either slice may end up as the sorted one.
func radixSort(items, spare []keyed) (sorted, other []keyed) {
	var varying uint64
	for _, item := range items {
		varying |= item.key ^ items[0].key
	}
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
	return items, spare
}
