package read

import "slices"

// names numbers texts in the order they are first seen. It is several times quicker than a map.
type names struct {
	list []string
	// wholes holds 1 + the number of each plainly written whole number below wholeBound, by its value.
	wholes     []int32
	wholeBound int
	// slots is an open hash table of the other texts: 32 bits of hash above 1 + the number.
	slots  []uint64
	hashed int
}

// expect sizes the table of whole numbers for a file, so that a small file never makes it large.
func (n *names) expect(bytes int) { n.wholeBound = min(max(bytes/2, 1<<12), 1<<24) }

// number returns the number of name, which gets the next one if it is new.
func (n *names) number(name string) int32 {
	if value, ok := plainWhole(name); ok && value < n.wholeBound {
		return n.numberWhole(value, name)
	}
	if n.hashed*2 >= len(n.slots) {
		n.grow()
	}
	hash := hashOf(name)
	slot := n.slot(name, hash)
	if *slot == 0 {
		n.list = append(n.list, name)
		*slot = uint64(hash)<<32 | uint64(len(n.list))
		n.hashed++
	}
	return int32(*slot) - 1
}

// numberWhole is number for a name that is known to spell a value below wholeBound.
func (n *names) numberWhole(value int, name string) int32 {
	if value >= len(n.wholes) {
		n.wholes = slices.Grow(n.wholes, value+1-len(n.wholes))
		n.wholes = n.wholes[:min(cap(n.wholes), n.wholeBound)]
	}
	if n.wholes[value] == 0 {
		n.list = append(n.list, name)
		n.wholes[value] = int32(len(n.list))
	}
	return n.wholes[value] - 1
}

// find returns the number of name, or -1.
func (n *names) find(name string) int32 {
	if value, ok := plainWhole(name); ok && value < n.wholeBound {
		if value < len(n.wholes) {
			return n.wholes[value] - 1
		}
		return -1
	}
	if n.hashed == 0 {
		return -1
	}
	return int32(*n.slot(name, hashOf(name))) - 1
}

func (n *names) has(name string) bool { return n.find(name) >= 0 }

// slot returns where name is, or the empty slot where it belongs.
func (n *names) slot(name string, hash uint32) *uint64 {
	mask := uint32(len(n.slots) - 1)
	for at := hash; ; at++ {
		slot := &n.slots[at&mask]
		if *slot == 0 || uint32(*slot>>32) == hash && n.list[int32(*slot)-1] == name {
			return slot
		}
	}
}

func (n *names) grow() {
	old := n.slots
	n.slots = make([]uint64, max(2*len(old), 64))
	mask := uint64(len(n.slots) - 1)
	for _, slot := range old {
		if slot != 0 {
			at := slot >> 32
			for n.slots[at&mask] != 0 {
				at++
			}
			n.slots[at&mask] = slot
		}
	}
}

// hashOf is FNV-1a with its high bits folded down.
func hashOf(name string) uint32 {
	hash := uint64(14695981039346656037)
	for i := range len(name) {
		hash = (hash ^ uint64(name[i])) * 1099511628211
	}
	return uint32((hash ^ hash>>32) * 0x9e3779b97f4a7c15 >> 32)
}
