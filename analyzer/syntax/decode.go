package syntax

import (
	"math"
	"slices"
)

// rootCost outweighs any sum of log-probabilities, so that the best tree has a single root.
const rootCost = 1e9

// BestTree returns the heads of the tree with the highest total score, by the method of Chu, Liu and Edmonds.
// scores[d][h] is that of h as the head of d. Node 0 stands above the root, and its own row is not read.
func BestTree(scores [][]float64) []int {
	own := make([][]float64, len(scores))
	for d, row := range scores {
		own[d] = slices.Clone(row)
	}
	// Most sentences need no more than each word's likeliest head, and paying for the root would always make a cycle.
	if heads := likeliestHeads(own); cycleIn(heads) == nil && !slices.Contains(heads[slices.Index(heads[1:], 0)+2:], 0) {
		return heads
	}
	for d := range own {
		own[d][0] -= rootCost
	}
	return arborescence(own)
}

func likeliestHeads(scores [][]float64) []int {
	heads := make([]int, len(scores))
	for d := 1; d < len(scores); d++ {
		for h, score := range scores[d] {
			if h != d && score > scores[d][heads[d]] {
				heads[d] = h
			}
		}
	}
	return heads
}

func cycleIn(heads []int) []int {
	walkOf := make([]int, len(heads))
	for start := 1; start < len(heads); start++ {
		node := start
		for node != 0 && walkOf[node] == 0 {
			walkOf[node], node = start, heads[node]
		}
		if node != 0 && walkOf[node] == start {
			cycle := []int{node}
			for next := heads[node]; next != node; next = heads[next] {
				cycle = append(cycle, next)
			}
			return cycle
		}
	}
	return nil
}

// arborescence merges a cycle into its first node, solves what is left, and opens the cycle where the tree enters it.
// It changes scores. The cycle's other nodes stay behind as leaves of node 0 that nothing can depend on.
func arborescence(scores [][]float64) []int {
	greedy := likeliestHeads(scores)
	cycle := cycleIn(greedy)
	if cycle == nil {
		return greedy
	}
	merged, never := cycle[0], math.Inf(-1)
	entry, exit := make([]int, len(scores)), make([]int, len(scores))
	entering := slices.Repeat([]float64{never}, len(scores))
	for outside := range scores {
		if slices.Contains(cycle, outside) {
			continue
		}
		leaving := never
		entry[outside], exit[outside] = merged, merged
		for _, inside := range cycle {
			if gain := scores[inside][outside] - scores[inside][greedy[inside]]; gain > entering[outside] {
				entering[outside], entry[outside] = gain, inside
			}
			if scores[outside][inside] > leaving {
				leaving, exit[outside] = scores[outside][inside], inside
			}
			scores[outside][inside] = never
		}
		scores[outside][merged] = leaving
	}
	for _, inside := range cycle {
		scores[inside] = slices.Repeat([]float64{never}, len(scores))
	}
	scores[merged] = entering

	heads := arborescence(scores)
	above := heads[merged]
	for d, head := range heads {
		if slices.Contains(cycle, d) {
			heads[d] = greedy[d]
		} else if head == merged {
			heads[d] = exit[d]
		}
	}
	heads[entry[above]] = above
	return heads
}
