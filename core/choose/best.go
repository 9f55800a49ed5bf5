package choose

import "container/heap"

// pickBest picks k candidates in turn, each the best by score, and the first listed among equals.
// After each it calls take, which may lower scores but never raise them.
func pickBest(candidates []int32, k int, score func(node int32) float64, take func(node int32)) []int32 {
	q := make(queue, len(candidates))
	for i, node := range candidates {
		q[i] = entry{score(node), i}
	}
	heap.Init(&q)
	picked := make([]int32, 0, k)
	for len(picked) < k {
		node := candidates[q[0].place]
		if now := score(node); now < q[0].score {
			q[0].score = now
			heap.Fix(&q, 0)
			continue
		}
		heap.Pop(&q)
		picked = append(picked, node)
		take(node)
	}
	return picked
}

type entry struct {
	score float64
	place int
}

type queue []entry

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(e any)   { *q = append(*q, e.(entry)) }
func (q *queue) Pop() any     { *q = (*q)[:len(*q)-1]; return nil }

func (q queue) Less(i, j int) bool {
	return q[i].score > q[j].score || q[i].score == q[j].score && q[i].place < q[j].place
}
