package report

import "slices"

// About two weeks' worth, which is as far back as a report recalls.
const maxToldMemories = 40

// Told is what a report hands to the next, so that nothing is missed or told twice.
type Told struct {
	// Memories are those that recent reports showed, oldest first.
	Memories []string `json:"memories,omitempty"`
	// Updates are the ticket updates seen from just before the window's end.
	Updates []string `json:"updates,omitempty"`
}

// Telling returns what the next report should be given as Told.
func (f Facts) Telling() Told {
	told := Told{Memories: f.toldMemories()}
	if !f.Quiet() {
		told.Memories = append(told.Memories, f.fresh(phone.memories)...)
	}
	told.Memories = told.Memories[max(0, len(told.Memories)-maxToldMemories):]
	if f.Told != nil && f.To.Sub(f.From) < indexLag {
		told.Updates = slices.Clone(f.Told.Updates)
	}
	for _, ticket := range f.Tickets {
		if within(ticket.Updated, f.To.Add(-indexLag), f.To) && !slices.Contains(told.Updates, ticket.update()) {
			told.Updates = append(told.Updates, ticket.update())
		}
	}
	return told
}

func (f Facts) toldMemories() []string {
	if f.Told == nil {
		return nil
	}
	return slices.Clone(f.Told.Memories)
}
