package change

import (
	"strings"

	"ngn/internal/jira"
	"ngn/internal/message"
)

// Preview is the whole change and its target, as the person sees it.
func (c Content) Preview() *message.Message {
	p := preview{message.New(c.Title())}
	p.fact("Site", c.Site)
	switch c.Kind {
	case Ticket:
		p.fact("Project", c.Ticket.Project)
		p.fact("Type", "Task")
		p.fact("Epic", named(c.Ticket.Epic, c.Ticket.EpicSummary))
		p.fact("Summary", c.Ticket.Summary)
		p.fields(c.Ticket.Fields)
		p.block("Description", c.Ticket.Description)
	case Comment:
		p.fact("Ticket", named(c.Comment.Key, c.Comment.Summary))
		p.block("Comment", c.Comment.Body)
	case Transition:
		p.fact("Ticket", named(c.Transition.Key, c.Transition.Summary))
		p.fact("Status", c.Transition.From+" → "+c.Transition.To)
		p.fact("Transition", c.Transition.Name)
		p.fields(c.Transition.Fields)
	case Page:
		p.fact("Space", c.Page.Space)
		p.fact("Under", named(c.Page.ParentID, c.Page.ParentTitle))
		p.fact("Title", c.Page.Title)
		p.fact("Label", c.Page.Label)
		p.block("Body", c.Page.Body)
	case Section:
		p.fact("Page", named(c.Section.PageID, c.Section.PageTitle))
		p.block("Added at its end", c.Section.Body)
	}
	return p.Message
}

type preview struct{ *message.Message }

func (p preview) fact(name, value string) {
	if value != "" {
		p.Item(message.Bold(name+": "), message.Text(value))
	}
}

func (p preview) fields(fields []jira.Field) {
	for _, field := range fields {
		if strings.Contains(field.Text, "\n") {
			p.block(field.Name, field.Text)
		} else {
			p.fact(field.Name, field.Text)
		}
	}
}

// block puts a bar before each line, so that a body cannot pass for ngn's own words, such as the
// end of this change and the start of another.
func (p preview) block(name, text string) {
	if text != "" {
		p.Item(message.Bold(name + ":")).Line(message.Pre("│ " + strings.ReplaceAll(text, "\n", "\n│ ")))
	}
}

func named(id, title string) string {
	if title == "" {
		return id
	}
	return id + " (" + title + ")"
}
