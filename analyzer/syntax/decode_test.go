package syntax

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func total(scores [][]float64, heads []int) float64 {
	sum, roots := 0.0, 0
	for d := 1; d < len(heads); d++ {
		if sum += scores[d][heads[d]]; heads[d] == 0 {
			roots++
		}
	}
	if roots != 1 || cycleIn(heads) != nil {
		return math.Inf(-1)
	}
	return sum
}

func bestByTrying(scores [][]float64, heads []int) float64 {
	if len(heads) == len(scores) {
		return total(scores, heads)
	}
	best := math.Inf(-1)
	for head := range scores {
		best = max(best, bestByTrying(scores, append(slices.Clip(heads), head)))
	}
	return best
}

func TestBestTreeIsTheBestOfAllTreesWithOneRoot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		scores := make([][]float64, 2+random.IntN(5))
		for d := range scores {
			for range scores {
				scores[d] = append(scores[d], -10*random.Float64())
			}
		}
		require.InDelta(t, bestByTrying(scores, []int{0}), total(scores, BestTree(scores)), 1e-5, "%v", scores)
	}
}
