package arena

import "math"

// z is how many standard errors a 95% interval reaches to each side.
const z = 1.96

// sample is the games from which a bot's interval is worked out.
type sample struct {
	results             Tally
	shots, squaredShots float64
}

func (s *sample) add(r result, shots int) {
	s.results.add(r)
	s.shots += float64(shots)
	s.squaredShots += float64(shots * shots)
}

// winsInterval is Wilson's, in percent, which stays honest for few games and at 0% and 100%.
func (s *sample) winsInterval() (low, high float64) {
	share, n := s.results.share(), s.results.games()
	middle := (share + z*z/(2*n)) / (1 + z*z/n)
	margin := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return hundredths(100 * (middle - margin)), hundredths(100 * (middle + margin))
}

// shotsInterval is that of the mean number of shots in a game.
func (s *sample) shotsInterval() (low, high float64) {
	n := s.results.games()
	mean := s.shots / n
	variance := max(0, s.squaredShots-n*mean*mean) / max(1, n-1)
	margin := z * math.Sqrt(variance/n)
	return hundredths(mean - margin), hundredths(mean + margin)
}

func hundredths(x float64) float64 { return math.Round(100*max(0, x)) / 100 }
