package worker

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/operatorservice/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"google.golang.org/grpc/codes"

	"ngn/internal/config"
	"ngn/internal/fault"
	"ngn/workflows"
)

// keywordsWithin is well above the ten seconds for which a cluster caches a namespace.
const keywordsWithin = time.Minute

// ensureKeywords returns once the namespace has ngn's search attributes. Without them a workflow
// does not fail: it hangs at its first step.
func ensureKeywords(ctx context.Context, c client.Client, t config.Temporal) error {
	var refusal error
	for deadline := time.Now().Add(keywordsWithin); ; time.Sleep(500 * time.Millisecond) {
		missing, err := missingKeywords(ctx, c)
		if err != nil {
			return clusterFault(t, err)
		}
		if len(missing) == 0 {
			return nil
		}
		if code := codeOf(refusal); code == codes.PermissionDenied || code == codes.Unimplemented || code == codes.InvalidArgument || time.Now().After(deadline) {
			return keywordsFault(t, refusal)
		}
		// Other failures are tried again: another instance may be adding them at this moment.
		_, refusal = c.OperatorService().AddSearchAttributes(ctx, &operatorservice.AddSearchAttributesRequest{Namespace: t.Namespace, SearchAttributes: missing})
	}
}

// missingKeywords asks by using each in a query, since listing them takes an operator's rights.
func missingKeywords(ctx context.Context, c client.Client) (map[string]enums.IndexedValueType, error) {
	missing := map[string]enums.IndexedValueType{}
	for _, name := range workflows.Keywords() {
		_, err := c.CountWorkflow(ctx, &workflowservice.CountWorkflowExecutionsRequest{Query: name + " = 'none'"})
		if codeOf(err) == codes.InvalidArgument {
			missing[name] = enums.INDEXED_VALUE_TYPE_KEYWORD
		} else if err != nil {
			return nil, err
		}
	}
	return missing, nil
}

func keywordsFault(t config.Temporal, refusal error) error {
	var flags strings.Builder
	for _, name := range workflows.Keywords() {
		fmt.Fprintf(&flags, " --name %s --type Keyword", name)
	}
	if refusal == nil {
		refusal = errors.New("they did not take effect")
	}
	return fault.New(fault.Refused, "temporal: the namespace %s lacks ngn's search attributes, and ngn cannot add them (%w). Have an administrator run `temporal operator search-attribute create --namespace %[1]s%[3]s`",
		t.Namespace, refusal, flags.String())
}
