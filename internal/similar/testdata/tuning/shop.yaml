# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# An online shop that runs on AWS and Kubernetes.
work:
  - task: "Renew the wildcard TLS certificate on the public ingress"
    ticket: "PLAT-101"
    repos: ["cluster-config"]
    outcomes:
      - "Moved cert-manager from HTTP-01 to the DNS-01 solver on Route 53, since wildcards need it."
      - "New certificate issued, and renewal now starts 30 days before expiry."
    reworded: "the star cert for our ingress is expiring again"
    symptom: "browsers warn that our https certificate runs out soon, did cert-manager not renew it?"
  - task: "Upgrade the production EKS cluster from 1.30 to 1.31"
    ticket: "PLAT-102"
    repos: ["infra-terraform"]
    outcomes:
      - "Control plane first, then managed node groups one at a time with a surge of two."
      - "Control plane done; the GPU node group is still on 1.30."
    reworded: "let's finish bumping EKS to 1.31"
    symptom: "some worker nodes are still a kubernetes version behind the control plane"
  - task: "Fix OOMKilled restarts of the checkout service"
    ticket: "PLAT-103"
    repos: ["checkout", "helm-charts"]
    outcomes:
      - "The JVM heap was sized above the container's memory limit."
      - "Set MaxRAMPercentage to 70 and raised the limit to 2Gi."
      - "No restarts in six hours."
    reworded: "checkout pods are running out of memory again"
    symptom: "checkout keeps dying with exit code 137, can you look at the java heap?"
  - task: "Move Terraform state from local files to S3 with locking"
    ticket: "PLAT-104"
    repos: ["infra-terraform"]
    outcomes:
      - "One bucket with a key per workspace, versioning on, DynamoDB for locks."
      - "Network and IAM stacks migrated; the DNS stack is left."
    reworded: "migrate the remaining tf state to the remote backend"
    symptom: "two people ran apply at once and clobbered the tfstate because the dns stack has no lock"
  - task: "Reduce Kafka consumer lag on the orders topic"
    ticket: "PLAT-105"
    repos: ["order-processor"]
    outcomes:
      - "Raised partitions from 12 to 24 and switched to the cooperative sticky assignor to stop rebalance storms."
      - "Lag fell from 2M messages to under 5k."
    reworded: "orders consumers are lagging on kafka"
    symptom: "the order processor is falling behind and its consumer group keeps rebalancing"
  - task: "Set up PgBouncer in front of the billing database"
    ticket: "PLAT-106"
    repos: ["billing", "helm-charts"]
    outcomes:
      - "Transaction pooling with 40 server connections; prepared statements turned off in the driver."
      - "Connections to Postgres dropped from 900 to 60."
    reworded: "tune the connection pooler for the billing db"
    symptom: "billing is getting 'too many clients already' from postgres"
  - task: "Speed up the monorepo's CI pipeline"
    ticket: "PLAT-107"
    repos: ["monorepo"]
    outcomes:
      - "Cached Go modules and Docker layers in GitHub Actions and split the tests into four shards."
      - "A pull request now takes 9 minutes instead of 26."
    reworded: "CI on the monorepo is slow"
    symptom: "PR checks take forever - can we cache more or shard the tests further?"
  - task: "Rotate the leaked AWS access key of the deploy user"
    ticket: "SEC-31"
    repos: ["infra-terraform"]
    outcomes:
      - "Key was found in a public gist."
      - "Deactivated it, read CloudTrail for misuse (none) and issued a new one."
      - "Next step is to drop long-lived keys."
    reworded: "follow up on the exposed AWS key"
    symptom: "security wants to know whether anyone used the credentials that ended up in that gist"
  - task: "Add Grafana dashboards for API latency SLOs"
    ticket: "PLAT-109"
    repos: ["observability"]
    outcomes:
      - "p95 and p99 panels from histogram recording rules, with a 30-day error budget."
      - "Provisioned as code."
      - "Burn-rate alerts not written yet."
    reworded: "add burn rate alerts to the latency SLO dashboard"
    symptom: "I'd like to see how much error budget the API has left this month"
  - task: "Replace Cluster Autoscaler with Karpenter"
    ticket: "PLAT-110"
    repos: ["cluster-config"]
    outcomes:
      - "Two NodePools, spot first with on-demand as the fallback, consolidation on."
      - "Running in staging; new nodes join in 45 seconds."
    reworded: "roll karpenter out to prod"
    symptom: "pods sit pending for minutes waiting on new nodes, where are we with the new node autoscaling?"
  - task: "Debug intermittent DNS timeouts inside the cluster"
    ticket: "PLAT-111"
    repos: ["cluster-config"]
    outcomes:
      - "CoreDNS was throttled and ndots:5 multiplied look-ups."
      - "Deployed NodeLocal DNSCache and lowered ndots to 2."
      - "Timeouts are gone."
    reworded: "coredns lookups time out now and then"
    symptom: "pods randomly fail to resolve hostnames"
  - task: "Test restoring the customer database from its nightly backup"
    ticket: "PLAT-112"
    repos: ["runbooks"]
    outcomes:
      - "Restored the RDS snapshot into a scratch instance and replayed to a point in time."
      - "Took 47 minutes against an RTO of one hour."
      - "Runbook updated."
    reworded: "do another backup restore drill for the customer db"
    symptom: "if we lost the customers database, how long would recovery from a snapshot take?"
  - task: "Cut NAT gateway data transfer costs"
    ticket: "FIN-12"
    repos: ["infra-terraform"]
    outcomes:
      - "Flow logs showed that most traffic was image pulls and S3."
      - "Added VPC endpoints for ECR and S3."
      - "Expected saving is 3,100 dollars a month."
    reworded: "the NAT gateway bill is still high"
    symptom: "did the VPC endpoints bring down what we pay for egress?"
  - task: "Migrate application secrets from Sealed Secrets to Vault"
    ticket: "SEC-34"
    repos: ["cluster-config"]
    outcomes:
      - "External Secrets Operator with Kubernetes auth and one policy per namespace."
      - "14 of 22 namespaces moved; payments waits for a change window."
    reworded: "move the rest of the namespaces' secrets into vault"
    symptom: "we still have sealedsecrets for payments that should come from external-secrets"
  - task: "Fix Argo CD applications stuck OutOfSync"
    ticket: "PLAT-115"
    repos: ["gitops"]
    outcomes:
      - "The HPA changes replicas and a webhook injects fields, so the diff never emptied."
      - "Added ignoreDifferences and server-side diff."
      - "All apps are green."
    reworded: "argocd shows out of sync again"
    symptom: "argo keeps reporting a diff on replicas although git hasn't changed"
  - task: "Enforce default-deny network policies in the payments namespace"
    ticket: "SEC-36"
    repos: ["cluster-config"]
    outcomes:
      - "Cilium policies built from a week of Hubble flows, allowing DNS, the gateway and the ledger service."
      - "In audit mode until Thursday."
    reworded: "switch the payments network policy from audit to enforce"
    symptom: "lock down which pods can talk to payments"
  - task: "Stop Redis evicting user sessions"
    ticket: "PLAT-117"
    repos: ["infra-terraform", "web"]
    outcomes:
      - "Cache entries and sessions shared one ElastiCache instance under allkeys-lru."
      - "Gave sessions their own instance with noeviction."
    reworded: "redis evictions are dropping sessions"
    symptom: "customers get logged out at random when the cache fills up"
  - task: "Reduce Prometheus memory by dropping high-cardinality labels"
    ticket: "PLAT-118"
    repos: ["observability"]
    outcomes:
      - "A user_id label on HTTP metrics made 6M series."
      - "Dropped it by relabelling and set a sample limit per target."
      - "Memory went from 58 to 19 GB."
    reworded: "prometheus cardinality is exploding again"
    symptom: "find out which metric is creating millions of time series"
  - task: "Set up Okta single sign-on for Grafana"
    ticket: "IT-88"
    repos: ["observability"]
    outcomes:
      - "Generic OAuth, with Okta groups mapped to Viewer, Editor and Admin."
      - "Local passwords disabled except for a break-glass account."
    reworded: "grafana SSO gives people the wrong role"
    symptom: "a new hire logs in to grafana through okta but can't edit anything"
  - task: "Shrink the Docker image of the recommendations service"
    ticket: "PLAT-120"
    repos: ["recommendations"]
    outcomes:
      - "Multi-stage Dockerfile, CPU-only torch wheels and a distroless base."
      - "The image went from 4.2 GB to 780 MB."
    reworded: "make the recommendations container smaller"
    symptom: "recommendations takes ages to pull because it's several gigabytes"
  - task: "Investigate 502 errors from the load balancer during deploys"
    ticket: "PLAT-121"
    repos: ["helm-charts"]
    outcomes:
      - "Pods exited before the ALB had deregistered them."
      - "Added a preStop sleep, readiness gates and a longer grace period."
      - "Three rollouts had no errors."
    reworded: "we still see 502s on the ALB when rolling out"
    symptom: "every release gives users a few seconds of bad gateway"
  - task: "Add retention and lifecycle rules to the log buckets"
    ticket: "FIN-14"
    repos: ["infra-terraform"]
    outcomes:
      - "S3 objects go to Glacier after 90 days and expire after 400; incomplete multipart uploads are aborted."
      - "Audit logs are exempt."
    reworded: "change the S3 lifecycle for logs to expire sooner"
    symptom: "old logs pile up in the buckets and should go to cold storage"
  - task: "Fix the flaky end-to-end login tests"
    ticket: "QA-52"
    repos: ["web"]
    outcomes:
      - "Playwright clicked before hydration, and parallel workers shared one test account."
      - "Each worker has its own now."
      - "200 runs passed in a row."
    reworded: "the playwright login test is flaking again"
    symptom: "e2e suite fails at sign-in about one run in ten"
  - task: "Run self-hosted GitHub Actions runners on Kubernetes"
    ticket: "PLAT-124"
    repos: ["cluster-config"]
    outcomes:
      - "Actions Runner Controller with ephemeral runners that scale to zero, authenticated as a GitHub App."
      - "Docker-in-Docker only in a separate pool."
    reworded: "our self hosted runners aren't picking up jobs"
    symptom: "workflows are queued waiting for a runner and ARC isn't scaling up"
  - task: "Recover the Elasticsearch cluster from red status"
    ticket: "INC-204"
    repos: ["search-infra"]
    outcomes:
      - "Two data nodes passed the flood-stage watermark and left shards unassigned."
      - "Grew the disks, cleared the read-only block and rerouted."
      - "Green again."
    reworded: "elastic has unassigned shards"
    symptom: "search indexes went read-only because the data nodes are nearly full"
  - task: "Cut noisy PagerDuty alerts for the on-call rotation"
    ticket: "PLAT-126"
    repos: ["observability"]
    outcomes:
      - "Grouped by service in Alertmanager, inhibited pod alerts when a node is down and demoted CPU alerts to Slack."
      - "Pages fell from 61 to 14 a week."
    reworded: "on-call is still getting too many pages"
    symptom: "I was woken three times last night by alerts that needed no action"
  - task: "Introduce canary releases for the API gateway"
    ticket: "PLAT-127"
    repos: ["gitops", "gateway"]
    outcomes:
      - "Argo Rollouts with steps of 5, 25 and 50 percent, and automatic rollback when the error rate passes 1 percent."
      - "First canary promoted."
    reworded: "adjust the gateway canary steps"
    symptom: "ship new gateway versions to a small share of traffic first and roll back automatically"
  - task: "Patch the OpenSSL vulnerability in our base images"
    ticket: "SEC-40"
    repos: ["base-images"]
    outcomes:
      - "Rebuilt the Debian and Alpine bases and triggered downstream builds."
      - "Trivy is clean for 31 of 35 services; four pin an old digest."
    reworded: "which services still have the openssl CVE?"
    symptom: "trivy still flags a critical on the images that pin an old base"
  - task: "Peer the analytics VPC with production"
    ticket: "NET-19"
    repos: ["infra-terraform"]
    outcomes:
      - "The CIDR ranges overlapped, so used PrivateLink to the read replica instead of peering."
      - "Analytics can reach port 5432 and nothing else."
    reworded: "analytics can't connect over the privatelink"
    symptom: "the data team needs network access from their VPC to the prod replica"
  - task: "Upgrade the inventory database from PostgreSQL 13 to 16"
    ticket: "DB-61"
    repos: ["inventory"]
    outcomes:
      - "Logical replication to a new instance, sequences synced at cutover."
      - "Rehearsed in staging with 40 seconds of downtime."
      - "Production is planned for Sunday."
    reworded: "prepare sunday's inventory postgres cutover"
    symptom: "inventory's db is on an end-of-life major version and has to move with minimal downtime"
  - task: "Ship container logs to Loki with Fluent Bit"
    ticket: "PLAT-131"
    repos: ["observability"]
    outcomes:
      - "A DaemonSet with a file-system buffer, labels limited to namespace and app, and a multiline parser for stack traces."
      - "Fluentd removed."
    reworded: "fluentbit is dropping lines on the way to loki"
    symptom: "java stack traces show up split over many log entries"
  - task: "Add distributed tracing to the order flow"
    ticket: "PLAT-132"
    repos: ["gateway", "order-processor"]
    outcomes:
      - "OpenTelemetry SDKs, a collector with tail sampling, and Tempo."
      - "Context is propagated in message headers."
      - "Traces span five services."
    reworded: "otel spans are missing for orders"
    symptom: "I want to follow a single order across all services and see where the time goes"
  - task: "Give developers read-only kubectl access to production"
    ticket: "SEC-43"
    repos: ["cluster-config"]
    outcomes:
      - "A ClusterRole without secrets or exec, bound to the engineering group through access entries."
      - "Tested with kubectl auth can-i."
    reworded: "extend the read only RBAC role for devs"
    symptom: "engineers get forbidden when they list pods in prod with kubectl"
  - task: "Rate limit the public API per customer"
    ticket: "PLAT-134"
    repos: ["gateway"]
    outcomes:
      - "Envoy's global rate limit service keyed on the API key, 600 requests a minute by default, with Retry-After on 429."
      - "In shadow mode for now."
    reworded: "turn on API rate limiting for real"
    symptom: "one customer is hammering our endpoints and we need to throttle them"
  - task: "Fix the nightly invoice CronJob that ran twice"
    ticket: "INC-207"
    repos: ["billing"]
    outcomes:
      - "A slow run overlapped the next."
      - "Set concurrencyPolicy to Forbid and added an idempotency key per invoice."
      - "112 duplicates were voided."
    reworded: "the invoice cron overlapped again"
    symptom: "some customers were invoiced two times last night"
  - task: "Create preview environments for pull requests"
    ticket: "PLAT-136"
    repos: ["gitops", "web"]
    outcomes:
      - "An ApplicationSet with the pull request generator makes a namespace and a subdomain per PR, removed on merge or after three days."
    reworded: "PR preview envs aren't being cleaned up"
    symptom: "designers want a temporary URL for each branch before it's merged"
  - task: "Move the marketing site behind CloudFront"
    ticket: "WEB-77"
    repos: ["infra-terraform"]
    outcomes:
      - "Private S3 origin, hashed assets cached for a year and HTML for a minute, invalidation on publish."
      - "First byte in Sydney fell to 40 ms."
    reworded: "cloudfront is serving stale marketing pages"
    symptom: "marketing published a change but the CDN still shows the old version"
  - task: "Resolve replication lag on the reporting MySQL replica"
    ticket: "DB-64"
    repos: ["db-config"]
    outcomes:
      - "One bulk delete on a table without a primary key stalled the applier."
      - "Added the key, batched the delete and enabled parallel workers."
      - "Lag is under a second."
    reworded: "mysql replica is hours behind"
    symptom: "reports show stale numbers because the read replica isn't keeping up with the primary"
  - task: "Enable mutual TLS between services with Istio"
    ticket: "SEC-47"
    repos: ["cluster-config"]
    outcomes:
      - "PeerAuthentication is STRICT in staging and PERMISSIVE in production, until the legacy batch workers get sidecars."
    reworded: "make istio mtls strict in prod"
    symptom: "auditors ask whether service-to-service traffic in the mesh is encrypted"
  - task: "Tag AWS resources for cost allocation by team"
    ticket: "FIN-17"
    repos: ["infra-terraform"]
    outcomes:
      - "Default tags in the provider for team and environment, and a tag policy for the organisation."
      - "Untagged spend fell from 38 to 6 percent."
    reworded: "track down the remaining untagged resources"
    symptom: "finance wants the cloud bill broken down per team"
  - task: "Drain the RabbitMQ dead-letter queue for notifications"
    ticket: "INC-210"
    repos: ["notifications"]
    outcomes:
      - "48,000 messages had failed on a missing template."
      - "Fixed the template and replayed them with a shovel at 50 a second."
      - "Added an alert on depth."
    reworded: "notifications DLQ is filling up"
    symptom: "replay the failed notification messages stuck in rabbit"
  - task: "Automate dependency updates with Renovate"
    ticket: "PLAT-142"
    repos: ["renovate-config"]
    outcomes:
      - "A shared preset that groups minor updates weekly and automerges patches when checks pass."
      - "Enabled on 12 repositories."
    reworded: "renovate opens too many PRs"
    symptom: "have the bot keep our libraries current in the remaining repos and merge patch releases itself"
  - task: "Replace the SSH bastion with Session Manager"
    ticket: "SEC-50"
    repos: ["infra-terraform"]
    outcomes:
      - "SSM agent and an instance profile everywhere, sessions logged to S3, port forwarding for databases."
      - "Port 22 closed and the bastion stopped."
    reworded: "delete the old bastion now that SSM works"
    symptom: "how do people get a shell on EC2 now that the jump host is gone?"
  - task: "Expand the full persistent volume of Jenkins"
    ticket: "INC-212"
    repos: ["ci-infra"]
    outcomes:
      - "Old workspaces and artifacts had filled it."
      - "Grew the PVC from 200 to 500 GiB online and set builds to be discarded after 30 days."
    reworded: "jenkins disk is full again"
    symptom: "builds on jenkins fail with no space left on device"
  - task: "Write a disaster recovery plan for a regional outage"
    ticket: "PLAT-145"
    repos: ["runbooks"]
    outcomes:
      - "Pilot light in eu-central-1 with cross-region replicas and Route 53 failover."
      - "RPO 5 minutes and RTO 2 hours agreed."
      - "A game day is still to be scheduled."
    reworded: "schedule the DR game day for region failover"
    symptom: "what do we do if all of eu-west-1 goes down?"
  - task: "Scale the image workers on SQS queue depth"
    ticket: "PLAT-146"
    repos: ["helm-charts", "media"]
    outcomes:
      - "KEDA ScaledObject from 0 to 40 replicas at 20 messages each, with a five-minute cooldown."
      - "The morning backlog clears in 4 minutes."
    reworded: "tweak the keda scaler for image workers"
    symptom: "thumbnails are delayed when the upload queue backs up and we don't add workers fast enough"
  - task: "Fix SPF and DKIM so that transactional email is delivered"
    ticket: "IT-93"
    repos: ["dns-zones"]
    outcomes:
      - "SPF had more than ten look-ups; flattened it, added the SES DKIM records and set DMARC to quarantine."
      - "Gmail accepts our mail again."
    reworded: "move DMARC to reject"
    symptom: "password reset mails are landing in spam at gmail"
  - task: "Block privileged containers with Kyverno"
    ticket: "SEC-53"
    repos: ["cluster-config"]
    outcomes:
      - "Policies against privileged mode, hostPath and running as root, with exceptions for the CNI and the log shipper."
      - "Enforced outside kube-system."
    reworded: "add a kyverno exception for the profiler"
    symptom: "the admission webhook rejects my pod because it runs as root"
  - task: "Load test the storefront before Black Friday"
    ticket: "PLAT-149"
    repos: ["perf-tests"]
    outcomes:
      - "k6 scenarios for browsing and buying, ramped to 12,000 virtual users."
      - "The cart service saturates at 9,000; everything else held."
    reworded: "rerun the k6 black friday test"
    symptom: "can the shop handle peak holiday traffic?"
  - task: "Work around Docker Hub pull rate limits"
    ticket: "PLAT-150"
    repos: ["cluster-config"]
    outcomes:
      - "An ECR pull-through cache, with image references rewritten at admission."
      - "No ImagePullBackOff from toomanyrequests since."
    reworded: "dockerhub is rate limiting us again"
    symptom: "nodes get 429 toomanyrequests when pulling public images"
  - task: "Authenticate GitHub Actions to AWS with OIDC"
    ticket: "SEC-55"
    repos: ["infra-terraform"]
    outcomes:
      - "One IAM role per repository, trusted for the main branch only."
      - "Static credentials removed from the secrets of nine repositories."
    reworded: "add the OIDC role for another repo's workflow"
    symptom: "the pipeline fails with not authorized to perform AssumeRoleWithWebIdentity"
  - task: "Fix Airflow tasks stuck in the queued state"
    ticket: "DATA-81"
    repos: ["data-platform"]
    outcomes:
      - "Zombie tasks held every slot of the default pool."
      - "Cleared them, raised parallelism to 128 and gave the scheduler a liveness probe."
    reworded: "airflow DAGs are stuck queued"
    symptom: "last night's ETL never started and the scheduler looks hung"
  - task: "Add an index for the slow product search query"
    ticket: "DB-68"
    repos: ["catalog"]
    outcomes:
      - "ILIKE on the name was a sequential scan of 9M rows."
      - "Built a trigram GIN index concurrently."
      - "The query went from 3.8 s to 22 ms."
    reworded: "product search SQL is slow again"
    symptom: "looking up products by name in the catalog takes seconds"
  - task: "Publish a Backstage template for new Go services"
    ticket: "PLAT-154"
    repos: ["backstage"]
    outcomes:
      - "The scaffolder creates the repository, pipeline, chart and catalog entry."
      - "A new service reaches staging in 12 minutes."
      - "Two teams are trying it."
    reworded: "add a python flavour of the backstage scaffolder"
    symptom: "teams want a golden path to bootstrap a new microservice from the developer portal"
  - task: "Fix pod IP exhaustion in the staging subnets"
    ticket: "NET-23"
    repos: ["infra-terraform"]
    outcomes:
      - "Added a secondary CIDR in 100.64.0.0/16 with custom networking, and turned on prefix delegation in the VPC CNI."
    reworded: "staging subnets are out of IPs"
    symptom: "pods hang in ContainerCreating with failed to assign an IP address"
  - task: "Put WAF rules in front of the login page against credential stuffing"
    ticket: "SEC-58"
    repos: ["infra-terraform"]
    outcomes:
      - "A rate-based rule per address and the managed bot control group, with a CAPTCHA instead of a block."
      - "Failed logins fell by 97 percent."
    reworded: "the WAF captcha is hitting real users"
    symptom: "bots are brute forcing customer logins again"
  - task: "Right-size CPU requests across the staging cluster"
    ticket: "FIN-20"
    repos: ["helm-charts"]
    outcomes:
      - "Applied VPA recommendations to 43 deployments and removed CPU limits."
      - "Requested cores fell from 210 to 74, and eight nodes went away."
    reworded: "do the same rightsizing of requests in prod"
    symptom: "our workloads reserve far more CPU than they use"
  - task: "Sign container images and publish SBOMs"
    ticket: "SEC-60"
    repos: ["ci-templates"]
    outcomes:
      - "Keyless cosign signatures and Syft SBOMs attached as attestations in the shared workflow."
      - "Verification at admission comes next."
    reworded: "verify cosign signatures at admission"
    symptom: "a customer asks for a software bill of materials and proof of where our images come from"
  - task: "Write the postmortem for the payments outage"
    ticket: "INC-215"
    repos: ["runbooks"]
    outcomes:
      - "A feature flag's default flipped when the flag service timed out, and card payments failed for 38 minutes."
      - "Timeline and five action items are in review."
    reworded: "update the action items in the payments post-mortem"
    symptom: "I need the incident review of when card payments were down"
  - task: "Build hardened AMIs with Packer"
    ticket: "SEC-62"
    repos: ["machine-images"]
    outcomes:
      - "Ubuntu 24.04 with the CIS level 1 Ansible role, built weekly and shared with all accounts."
      - "Launch templates read the id from a parameter."
    reworded: "the weekly packer AMI build failed"
    symptom: "our golden VM image has to pass the CIS benchmark"
  - task: "Fix clock drift on the on-premises hosts"
    ticket: "IT-97"
    repos: ["ansible"]
    outcomes:
      - "The firewall blocked NTP, so hosts were up to 90 seconds off and tokens were rejected as not yet valid."
      - "chrony now uses two internal servers."
    reworded: "chrony isn't syncing on the on-prem boxes"
    symptom: "the time is wrong on the datacenter servers and JWTs get rejected"
  - task: "Schedule GPU nodes for model training"
    ticket: "ML-28"
    repos: ["cluster-config"]
    outcomes:
      - "A tainted g5 pool with the NVIDIA device plugin and time-slicing for notebooks."
      - "Kueue gives each research team a quota."
    reworded: "training jobs can't get a GPU"
    symptom: "the ML researchers want to share nvidia cards between notebooks"
  - task: "Migrate from ingress-nginx to the Gateway API"
    ticket: "NET-26"
    repos: ["cluster-config"]
    outcomes:
      - "Converted 18 of 40 Ingress objects to HTTPRoutes on Envoy Gateway."
      - "Those with rewrite snippets need work by hand."
    reworded: "convert the remaining ingresses to httproute"
    symptom: "nginx ingress is being retired so we need to get the rest of the routes off it"
  - task: "Shut down development environments at night"
    ticket: "FIN-22"
    repos: ["infra-terraform"]
    outcomes:
      - "kube-downscaler and an EventBridge schedule stop dev workloads and databases from 20:00 to 07:00 and at weekends."
      - "Teams can opt out by annotation."
    reworded: "exclude our namespace from the nightly dev shutdown"
    symptom: "why is everything in dev scaled to zero on saturday?"
unrelated:
  - "set up a WireGuard VPN for the Lisbon office"
  - "write a Helm chart for the new loyalty service"
  - "create a Kafka topic for fraud events with a schema registry subject"
  - "our Snowflake warehouse never auto-suspends"
  - "transfer the company domain to a different registrar"
  - "add a pre-commit hook that lints YAML"
  - "the Lambda that resizes avatars has slow cold starts"
  - "enable branch protection and CODEOWNERS on all repositories"
  - "shard the MongoDB events collection"
  - "draft interview questions for a senior SRE candidate"
  - "set up a public status page"
  - "Sentry isn't showing source maps for the frontend"
  - "offboard a contractor from all our systems"
  - "evaluate ClickHouse for clickstream data"
  - "the iOS build fails on code signing in fastlane"
  - "write a Terraform module for Azure Service Bus"
  - "configure CORS on the uploads bucket"
  - "websocket connections drop after sixty seconds"
  - "set up a private npm registry"
  - "remove a large binary from git history"
  - "write a Python script that lists unused Slack channels"
  - "autovacuum isn't keeping up with bloat in the audit table"
  - "add IPv6 to the office network"
  - "what's the difference between a StatefulSet and a Deployment?"
  - "provision an SFTP endpoint for a partner"
  - "the Cassandra repair has been running for three days"
  - "put together next quarter's platform roadmap"
  - "erase one user's personal data for a GDPR request"
  - "set up devcontainers so that onboarding is quicker"
  - "the BGP session on our Direct Connect link is flapping"
  - "add a custom 404 page to the docs site"
  - "generate gRPC stubs with buf in the build"
  - "renew the Datadog contract and compare it with New Relic"
  - "the Windows file server needs its Active Directory trust repaired"
  - "convert the Makefile to a Taskfile"
  - "etcd needs defragmenting on the lab cluster"
  - "create a sandbox AWS account for the interns"
  - "a namespace is stuck in Terminating because of a finalizer"
  - "add Stripe webhook signature checks to the billing service"
  - "the Spark job is skewed on one partition"
  - "make a Slack bot that announces releases"
  - "mount an NFS share for the video team"
  - "write a Kubernetes operator for tenant onboarding"
  - "turn on brotli compression for static assets"
  - "Flyway reports a checksum mismatch on a migration"
  - "enrol the new laptops in MDM"
  - "stream changes from the CRM to BigQuery with Debezium"
  - "add topology spread constraints so that replicas land in different zones"
  - "the RAID controller in rack 4 reports a failed battery"
  - "generate a changelog from conventional commits"
  - "our Go service leaks goroutines"
  - "document the naming convention for repositories"
  - "set up synthetic uptime checks from three continents"
  - "DynamoDB has a hot partition on the leaderboard table"
  - "check our open source licences for GPL"
  - "cross-compile the CLI for arm64 Macs"
  - "the Terraform provider for Cloudflare has breaking changes in v5"
  - "anonymise the seed data that QA uses"
  - "Keycloak's admin console is blank after a theme change"
  - "add a Grafana panel with the office's air quality"
  - "set up an MQTT broker for the warehouse scanners"
  - "make the Redis Lua script for the leaderboard atomic"
  - "review this architecture proposal for event sourcing"
  - "SonarQube's quality gate blocks on coverage"
  - "buy reserved capacity for Redshift"
  - "the systemd unit for the print server won't start at boot"
  - "translate the checkout page into Polish"
  - "publish our OpenAPI spec as a developer reference"
  - "Twilio SMS codes aren't arriving in Brazil"
  - "split the shared Ansible inventory by site"
  - "raise the open file limit on the HAProxy machines"
  - "plan the Jira to Linear migration"
  - "Nomad allocations are failing on the edge boxes"
  - "enable object lock for the legal team's contracts"
  - "what time is the all-hands tomorrow?"
  - "write a bash one-liner to count unique visitors in an access log"
  - "the Ceph cluster has slow OSDs"
  - "add dark mode to the admin panel"
  - "upgrade Node 18 to 22 in the frontend"
  - "calculate our DORA metrics for the last quarter"
