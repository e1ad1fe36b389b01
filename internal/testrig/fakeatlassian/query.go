package fakeatlassian

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// record is what a query can ask about an issue or a page: a time, or a list of names, by field.
type record map[string]any

type predicate func(record) bool

// query is parsed JQL or CQL, which share their grammar.
type query struct {
	matches    predicate
	sortBy     string
	descending bool
}

var (
	queryToken    = regexp.MustCompile(`^\s*("(?:[^"\\\n]|\\["'\\ntr ])*"|'(?:[^'\\\n]|\\["'\\ntr ])*'|!=|>=|<=|[=<>~(),]|[\pL\pN_.-]+(?:\(\))?)`)
	escaped       = regexp.MustCompile(`\\(.)`)
	relativeTime  = regexp.MustCompile(`^-(\d+)([mhdw])$`)
	reservedWords = strings.Fields("a all an and any as by do empty end for from if in int is not null on or order set to was with")
)

type queryParser struct {
	tokens []string
	fields record
}

// parseQuery accepts only the fields that sample has.
func parseQuery(text string, sample record) (q query, err error) {
	p := &queryParser{fields: sample}
	for strings.TrimSpace(text) != "" {
		match := queryToken.FindStringSubmatch(text)
		if match == nil {
			return q, fmt.Errorf("cannot read the query from %q", text)
		}
		p.tokens, text = append(p.tokens, match[1]), text[len(match[0]):]
	}
	if len(p.tokens) == 0 || strings.EqualFold(p.tokens[0], "order") {
		return q, errors.New("unbounded queries are not allowed here; add a search restriction")
	}
	if q.matches, err = p.joined("or"); err != nil {
		return q, err
	}
	for more := p.accept("order") && p.accept("by"); more; more = p.accept(",") {
		field := strings.ToLower(p.next())
		if sample[field] == nil {
			return q, fmt.Errorf("not able to sort using field %q", field)
		}
		if descending := !p.accept("asc") && p.accept("desc"); q.sortBy == "" {
			q.sortBy, q.descending = field, descending
		}
	}
	if len(p.tokens) > 0 {
		return q, fmt.Errorf("expecting either OR or AND but got %q", p.tokens[0])
	}
	return q, nil
}

func (p *queryParser) next() (token string) {
	if len(p.tokens) > 0 {
		token, p.tokens = p.tokens[0], p.tokens[1:]
	}
	return token
}

func (p *queryParser) accept(word string) bool {
	return len(p.tokens) > 0 && strings.EqualFold(p.tokens[0], word) && p.next() != ""
}

func (p *queryParser) joined(by string) (predicate, error) {
	operand := p.clause
	if by == "or" {
		operand = func() (predicate, error) { return p.joined("and") }
	}
	left, err := operand()
	if err != nil || !p.accept(by) {
		return left, err
	}
	right, err := p.joined(by)
	if by == "or" {
		return func(r record) bool { return left(r) || right(r) }, err
	}
	return func(r record) bool { return left(r) && right(r) }, err
}

func (p *queryParser) clause() (predicate, error) {
	if p.accept("(") {
		inner, err := p.joined("or")
		if err == nil && !p.accept(")") {
			err = errors.New("expecting a closing parenthesis")
		}
		return inner, err
	}
	field := strings.ToLower(p.next())
	if p.fields[field] == nil {
		return nil, fmt.Errorf("field %q does not exist or you do not have permission to view it", field)
	}
	operator := strings.ToLower(p.next())
	if operator == "not" && p.accept("in") {
		operator = "not in"
	}
	if operator == "is" {
		negated := p.accept("not")
		if !p.accept("empty") {
			return nil, errors.New("expecting EMPTY")
		}
		return func(r record) bool { return (len(r.names(field)) > 0) == negated }, nil
	}
	values, err := p.values(strings.HasSuffix(operator, "in"))
	if err != nil {
		return nil, err
	}
	if _, isTime := p.fields[field].(time.Time); isTime {
		return compareTime(field, operator, values[0])
	}
	return compareNames(field, operator, values)
}

func (p *queryParser) values(list bool) (values []string, err error) {
	if list && !p.accept("(") {
		return nil, errors.New("expecting a list")
	}
	for more := true; more; more = list && p.accept(",") {
		switch token := p.next(); {
		case token == "" || strings.ContainsAny(token[:1], "=<>~(),!"):
			return nil, fmt.Errorf("expecting a value but got %q", token)
		case slices.Contains(reservedWords, strings.ToLower(token)):
			return nil, fmt.Errorf("%q is a reserved word and must be in quotation marks", token)
		case token[0] == '"' || token[0] == '\'':
			values = append(values, escaped.ReplaceAllString(token[1:len(token)-1], "$1"))
		default:
			values = append(values, token)
		}
	}
	if list && !p.accept(")") {
		return nil, errors.New("expecting a closing parenthesis")
	}
	return values, nil
}

func (r record) names(field string) []string {
	names, _ := r[field].([]string)
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
}

func (r record) time(field string) time.Time {
	at, _ := r[field].(time.Time)
	return at
}

func compareNames(field, operator string, values []string) (predicate, error) {
	among := func(r record) bool {
		return slices.ContainsFunc(r.names(field), func(name string) bool {
			return slices.ContainsFunc(values, func(value string) bool { return strings.EqualFold(name, value) })
		})
	}
	switch operator {
	case "=", "in":
		return among, nil
	case "!=", "not in":
		return func(r record) bool { return len(r.names(field)) > 0 && !among(r) }, nil
	case "~":
		if strings.ContainsAny(values[0], `[]{}()^\:!`) || strings.Count(values[0], `"`)%2 == 1 {
			return nil, fmt.Errorf("unable to parse the text %q for field %q", values[0], field)
		}
		return func(r record) bool {
			text := strings.ToLower(strings.Join(r.names(field), " "))
			return !slices.ContainsFunc(strings.Fields(strings.ToLower(values[0])), func(word string) bool { return !strings.Contains(text, word) })
		}, nil
	}
	return nil, fmt.Errorf("the operator %q is not supported by the field %q", operator, field)
}

func compareTime(field, operator, value string) (predicate, error) {
	var bound time.Time
	if match := relativeTime.FindStringSubmatch(value); match != nil {
		count, _ := strconv.Atoi(match[1])
		unit := map[string]time.Duration{"m": time.Minute, "h": time.Hour, "d": 24 * time.Hour, "w": 7 * 24 * time.Hour}[match[2]]
		bound = time.Now().Add(-time.Duration(count) * unit)
	} else if milliseconds, err := strconv.ParseInt(value, 10, 64); err == nil {
		bound = time.UnixMilli(milliseconds)
	} else {
		return nil, fmt.Errorf("date value %q for field %q is invalid", value, field)
	}
	signs := map[string][]int{">": {1}, ">=": {0, 1}, "<": {-1}, "<=": {-1, 0}}[operator]
	if signs == nil {
		return nil, fmt.Errorf("the operator %q is not supported by the field %q", operator, field)
	}
	return func(r record) bool { return slices.Contains(signs, r.time(field).Compare(bound)) }, nil
}

// run returns the items that match, in the query's order.
func run[T any](q query, items []T, describe func(T) record) []T {
	found := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !q.matches(describe(item)) })
	slices.SortStableFunc(found, func(a, b T) int { return describe(a).time(q.sortBy).Compare(describe(b).time(q.sortBy)) })
	if q.descending {
		slices.Reverse(found)
	}
	return found
}

// shortPage is the most that one answer lists, as the real services may return fewer than asked for.
const shortPage = 25

// window returns the part of items that two query parameters ask for, and where the next part starts, or 0.
func window[T any](items []T, start, limit string) (part []T, from, next int) {
	from, _ = strconv.Atoi(start)
	size, err := strconv.Atoi(limit)
	if err != nil || size > shortPage {
		size = shortPage
	}
	from = min(from, len(items))
	if from+size >= len(items) {
		return items[from:], from, 0
	}
	return items[from : from+size], from, from + size
}
