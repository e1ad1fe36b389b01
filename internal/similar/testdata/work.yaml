# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# "asks" are first messages that should bring that work up: one close to how it was put, one by
# its symptom or purpose. "unrelated" messages should bring nothing up, though many name a tool or
# a service that some work names too. In both lists, odd entries tune and even ones are held out.
work:
  - task: Renew the wildcard TLS certificate on the public ingress
    summary: "cluster-config, PLAT-101. Moved cert-manager from HTTP-01 to the DNS-01 solver on Route 53, since wildcards need it. New certificate issued, and renewal now starts 30 days before expiry."
    asks:
      - the star cert for our ingress is expiring again
      - "browsers warn that our https certificate runs out soon, did cert-manager not renew it?"
  - task: Upgrade the production EKS cluster from 1.30 to 1.31
    summary: "infra-terraform, PLAT-102. Control plane first, then managed node groups one at a time with a surge of two. Control plane done; the GPU node group is still on 1.30."
    asks:
      - let's finish bumping EKS to 1.31
      - some worker nodes are still a kubernetes version behind the control plane
  - task: Fix OOMKilled restarts of the checkout service
    summary: "checkout, helm-charts, PLAT-103. The JVM heap was sized above the container's memory limit. Set MaxRAMPercentage to 70 and raised the limit to 2Gi. No restarts in six hours."
    asks:
      - checkout pods are running out of memory again
      - "checkout keeps dying with exit code 137, can you look at the java heap?"
  - task: Move Terraform state from local files to S3 with locking
    summary: "infra-terraform, PLAT-104. One bucket with a key per workspace, versioning on, DynamoDB for locks. Network and IAM stacks migrated; the DNS stack is left."
    asks:
      - migrate the remaining tf state to the remote backend
      - two people ran apply at once and clobbered the tfstate because the dns stack has no lock
  - task: Reduce Kafka consumer lag on the orders topic
    summary: "order-processor, PLAT-105. Raised partitions from 12 to 24 and switched to the cooperative sticky assignor to stop rebalance storms. Lag fell from 2M messages to under 5k."
    asks:
      - orders consumers are lagging on kafka
      - the order processor is falling behind and its consumer group keeps rebalancing
  - task: Set up PgBouncer in front of the billing database
    summary: "billing, helm-charts, PLAT-106. Transaction pooling with 40 server connections; prepared statements turned off in the driver. Connections to Postgres dropped from 900 to 60."
    asks:
      - tune the connection pooler for the billing db
      - billing is getting 'too many clients already' from postgres
  - task: Speed up the monorepo's CI pipeline
    summary: "monorepo, PLAT-107. Cached Go modules and Docker layers in GitHub Actions and split the tests into four shards. A pull request now takes 9 minutes instead of 26."
    asks:
      - CI on the monorepo is slow
      - PR checks take forever - can we cache more or shard the tests further?
  - task: Rotate the leaked AWS access key of the deploy user
    summary: "infra-terraform, SEC-31. Key was found in a public gist. Deactivated it, read CloudTrail for misuse (none) and issued a new one. Next step is to drop long-lived keys."
    asks:
      - follow up on the exposed AWS key
      - security wants to know whether anyone used the credentials that ended up in that gist
  - task: Add Grafana dashboards for API latency SLOs
    summary: "observability, PLAT-109. p95 and p99 panels from histogram recording rules, with a 30-day error budget. Provisioned as code. Burn-rate alerts not written yet."
    asks:
      - add burn rate alerts to the latency SLO dashboard
      - I'd like to see how much error budget the API has left this month
  - task: Replace Cluster Autoscaler with Karpenter
    summary: "cluster-config, PLAT-110. Two NodePools, spot first with on-demand as the fallback, consolidation on. Running in staging; new nodes join in 45 seconds."
    asks:
      - roll karpenter out to prod
      - "pods sit pending for minutes waiting on new nodes, where are we with the new node autoscaling?"
  - task: Debug intermittent DNS timeouts inside the cluster
    summary: "cluster-config, PLAT-111. CoreDNS was throttled and ndots:5 multiplied look-ups. Deployed NodeLocal DNSCache and lowered ndots to 2. Timeouts are gone."
    asks:
      - coredns lookups time out now and then
      - pods randomly fail to resolve hostnames
  - task: Test restoring the customer database from its nightly backup
    summary: "runbooks, PLAT-112. Restored the RDS snapshot into a scratch instance and replayed to a point in time. Took 47 minutes against an RTO of one hour. Runbook updated."
    asks:
      - do another backup restore drill for the customer db
      - "if we lost the customers database, how long would recovery from a snapshot take?"
  - task: Cut NAT gateway data transfer costs
    summary: "infra-terraform, FIN-12. Flow logs showed that most traffic was image pulls and S3. Added VPC endpoints for ECR and S3. Expected saving is 3,100 dollars a month."
    asks:
      - the NAT gateway bill is still high
      - did the VPC endpoints bring down what we pay for egress?
  - task: Migrate application secrets from Sealed Secrets to Vault
    summary: "cluster-config, SEC-34. External Secrets Operator with Kubernetes auth and one policy per namespace. 14 of 22 namespaces moved; payments waits for a change window."
    asks:
      - move the rest of the namespaces' secrets into vault
      - we still have sealedsecrets for payments that should come from external-secrets
  - task: Fix Argo CD applications stuck OutOfSync
    summary: "gitops, PLAT-115. The HPA changes replicas and a webhook injects fields, so the diff never emptied. Added ignoreDifferences and server-side diff. All apps are green."
    asks:
      - argocd shows out of sync again
      - "argo keeps reporting a diff on replicas although git hasn't changed"
  - task: Enforce default-deny network policies in the payments namespace
    summary: "cluster-config, SEC-36. Cilium policies built from a week of Hubble flows, allowing DNS, the gateway and the ledger service. In audit mode until Thursday."
    asks:
      - switch the payments network policy from audit to enforce
      - lock down which pods can talk to payments
  - task: Stop Redis evicting user sessions
    summary: "infra-terraform, web, PLAT-117. Cache entries and sessions shared one ElastiCache instance under allkeys-lru. Gave sessions their own instance with noeviction."
    asks:
      - redis evictions are dropping sessions
      - customers get logged out at random when the cache fills up
  - task: Reduce Prometheus memory by dropping high-cardinality labels
    summary: "observability, PLAT-118. A user_id label on HTTP metrics made 6M series. Dropped it by relabelling and set a sample limit per target. Memory went from 58 to 19 GB."
    asks:
      - prometheus cardinality is exploding again
      - find out which metric is creating millions of time series
  - task: Set up Okta single sign-on for Grafana
    summary: "observability, IT-88. Generic OAuth, with Okta groups mapped to Viewer, Editor and Admin. Local passwords disabled except for a break-glass account."
    asks:
      - grafana SSO gives people the wrong role
      - a new hire logs in to grafana through okta but can't edit anything
  - task: Shrink the Docker image of the recommendations service
    summary: "recommendations, PLAT-120. Multi-stage Dockerfile, CPU-only torch wheels and a distroless base. The image went from 4.2 GB to 780 MB."
    asks:
      - make the recommendations container smaller
      - recommendations takes ages to pull because it's several gigabytes
  - task: Investigate 502 errors from the load balancer during deploys
    summary: "helm-charts, PLAT-121. Pods exited before the ALB had deregistered them. Added a preStop sleep, readiness gates and a longer grace period. Three rollouts had no errors."
    asks:
      - we still see 502s on the ALB when rolling out
      - every release gives users a few seconds of bad gateway
  - task: Add retention and lifecycle rules to the log buckets
    summary: "infra-terraform, FIN-14. S3 objects go to Glacier after 90 days and expire after 400; incomplete multipart uploads are aborted. Audit logs are exempt."
    asks:
      - change the S3 lifecycle for logs to expire sooner
      - old logs pile up in the buckets and should go to cold storage
  - task: Fix the flaky end-to-end login tests
    summary: "web, QA-52. Playwright clicked before hydration, and parallel workers shared one test account. Each worker has its own now. 200 runs passed in a row."
    asks:
      - the playwright login test is flaking again
      - e2e suite fails at sign-in about one run in ten
  - task: Run self-hosted GitHub Actions runners on Kubernetes
    summary: "cluster-config, PLAT-124. Actions Runner Controller with ephemeral runners that scale to zero, authenticated as a GitHub App. Docker-in-Docker only in a separate pool."
    asks:
      - our self hosted runners aren't picking up jobs
      - workflows are queued waiting for a runner and ARC isn't scaling up
  - task: Recover the Elasticsearch cluster from red status
    summary: "search-infra, INC-204. Two data nodes passed the flood-stage watermark and left shards unassigned. Grew the disks, cleared the read-only block and rerouted. Green again."
    asks:
      - elastic has unassigned shards
      - search indexes went read-only because the data nodes are nearly full
  - task: Cut noisy PagerDuty alerts for the on-call rotation
    summary: "observability, PLAT-126. Grouped by service in Alertmanager, inhibited pod alerts when a node is down and demoted CPU alerts to Slack. Pages fell from 61 to 14 a week."
    asks:
      - on-call is still getting too many pages
      - I was woken three times last night by alerts that needed no action
  - task: Introduce canary releases for the API gateway
    summary: "gitops, gateway, PLAT-127. Argo Rollouts with steps of 5, 25 and 50 percent, and automatic rollback when the error rate passes 1 percent. First canary promoted."
    asks:
      - adjust the gateway canary steps
      - ship new gateway versions to a small share of traffic first and roll back automatically
  - task: Patch the OpenSSL vulnerability in our base images
    summary: "base-images, SEC-40. Rebuilt the Debian and Alpine bases and triggered downstream builds. Trivy is clean for 31 of 35 services; four pin an old digest."
    asks:
      - which services still have the openssl CVE?
      - trivy still flags a critical on the images that pin an old base
  - task: Peer the analytics VPC with production
    summary: "infra-terraform, NET-19. The CIDR ranges overlapped, so used PrivateLink to the read replica instead of peering. Analytics can reach port 5432 and nothing else."
    asks:
      - analytics can't connect over the privatelink
      - the data team needs network access from their VPC to the prod replica
  - task: Upgrade the inventory database from PostgreSQL 13 to 16
    summary: "inventory, DB-61. Logical replication to a new instance, sequences synced at cutover. Rehearsed in staging with 40 seconds of downtime. Production is planned for Sunday."
    asks:
      - prepare sunday's inventory postgres cutover
      - inventory's db is on an end-of-life major version and has to move with minimal downtime
  - task: Ship container logs to Loki with Fluent Bit
    summary: "observability, PLAT-131. A DaemonSet with a file-system buffer, labels limited to namespace and app, and a multiline parser for stack traces. Fluentd removed."
    asks:
      - fluentbit is dropping lines on the way to loki
      - java stack traces show up split over many log entries
  - task: Add distributed tracing to the order flow
    summary: "gateway, order-processor, PLAT-132. OpenTelemetry SDKs, a collector with tail sampling, and Tempo. Context is propagated in message headers. Traces span five services."
    asks:
      - otel spans are missing for orders
      - I want to follow a single order across all services and see where the time goes
  - task: Give developers read-only kubectl access to production
    summary: "cluster-config, SEC-43. A ClusterRole without secrets or exec, bound to the engineering group through access entries. Tested with kubectl auth can-i."
    asks:
      - extend the read only RBAC role for devs
      - engineers get forbidden when they list pods in prod with kubectl
  - task: Rate limit the public API per customer
    summary: "gateway, PLAT-134. Envoy's global rate limit service keyed on the API key, 600 requests a minute by default, with Retry-After on 429. In shadow mode for now."
    asks:
      - turn on API rate limiting for real
      - one customer is hammering our endpoints and we need to throttle them
  - task: Fix the nightly invoice CronJob that ran twice
    summary: "billing, INC-207. A slow run overlapped the next. Set concurrencyPolicy to Forbid and added an idempotency key per invoice. 112 duplicates were voided."
    asks:
      - the invoice cron overlapped again
      - some customers were invoiced two times last night
  - task: Create preview environments for pull requests
    summary: "gitops, web, PLAT-136. An ApplicationSet with the pull request generator makes a namespace and a subdomain per PR, removed on merge or after three days."
    asks:
      - PR preview envs aren't being cleaned up
      - designers want a temporary URL for each branch before it's merged
  - task: Move the marketing site behind CloudFront
    summary: "infra-terraform, WEB-77. Private S3 origin, hashed assets cached for a year and HTML for a minute, invalidation on publish. First byte in Sydney fell to 40 ms."
    asks:
      - cloudfront is serving stale marketing pages
      - marketing published a change but the CDN still shows the old version
  - task: Resolve replication lag on the reporting MySQL replica
    summary: "db-config, DB-64. One bulk delete on a table without a primary key stalled the applier. Added the key, batched the delete and enabled parallel workers. Lag is under a second."
    asks:
      - mysql replica is hours behind
      - reports show stale numbers because the read replica isn't keeping up with the primary
  - task: Enable mutual TLS between services with Istio
    summary: "cluster-config, SEC-47. PeerAuthentication is STRICT in staging and PERMISSIVE in production, until the legacy batch workers get sidecars."
    asks:
      - make istio mtls strict in prod
      - auditors ask whether service-to-service traffic in the mesh is encrypted
  - task: Tag AWS resources for cost allocation by team
    summary: "infra-terraform, FIN-17. Default tags in the provider for team and environment, and a tag policy for the organisation. Untagged spend fell from 38 to 6 percent."
    asks:
      - track down the remaining untagged resources
      - finance wants the cloud bill broken down per team
  - task: Drain the RabbitMQ dead-letter queue for notifications
    summary: "notifications, INC-210. 48,000 messages had failed on a missing template. Fixed the template and replayed them with a shovel at 50 a second. Added an alert on depth."
    asks:
      - notifications DLQ is filling up
      - replay the failed notification messages stuck in rabbit
  - task: Automate dependency updates with Renovate
    summary: "renovate-config, PLAT-142. A shared preset that groups minor updates weekly and automerges patches when checks pass. Enabled on 12 repositories."
    asks:
      - renovate opens too many PRs
      - have the bot keep our libraries current in the remaining repos and merge patch releases itself
  - task: Replace the SSH bastion with Session Manager
    summary: "infra-terraform, SEC-50. SSM agent and an instance profile everywhere, sessions logged to S3, port forwarding for databases. Port 22 closed and the bastion stopped."
    asks:
      - delete the old bastion now that SSM works
      - how do people get a shell on EC2 now that the jump host is gone?
  - task: Expand the full persistent volume of Jenkins
    summary: "ci-infra, INC-212. Old workspaces and artifacts had filled it. Grew the PVC from 200 to 500 GiB online and set builds to be discarded after 30 days."
    asks:
      - jenkins disk is full again
      - builds on jenkins fail with no space left on device
  - task: Write a disaster recovery plan for a regional outage
    summary: "runbooks, PLAT-145. Pilot light in eu-central-1 with cross-region replicas and Route 53 failover. RPO 5 minutes and RTO 2 hours agreed. A game day is still to be scheduled."
    asks:
      - schedule the DR game day for region failover
      - what do we do if all of eu-west-1 goes down?
  - task: Scale the image workers on SQS queue depth
    summary: "helm-charts, media, PLAT-146. KEDA ScaledObject from 0 to 40 replicas at 20 messages each, with a five-minute cooldown. The morning backlog clears in 4 minutes."
    asks:
      - tweak the keda scaler for image workers
      - thumbnails are delayed when the upload queue backs up and we don't add workers fast enough
  - task: Fix SPF and DKIM so that transactional email is delivered
    summary: "dns-zones, IT-93. SPF had more than ten look-ups; flattened it, added the SES DKIM records and set DMARC to quarantine. Gmail accepts our mail again."
    asks:
      - move DMARC to reject
      - password reset mails are landing in spam at gmail
  - task: Block privileged containers with Kyverno
    summary: "cluster-config, SEC-53. Policies against privileged mode, hostPath and running as root, with exceptions for the CNI and the log shipper. Enforced outside kube-system."
    asks:
      - add a kyverno exception for the profiler
      - the admission webhook rejects my pod because it runs as root
  - task: Load test the storefront before Black Friday
    summary: "perf-tests, PLAT-149. k6 scenarios for browsing and buying, ramped to 12,000 virtual users. The cart service saturates at 9,000; everything else held."
    asks:
      - rerun the k6 black friday test
      - can the shop handle peak holiday traffic?
  - task: Work around Docker Hub pull rate limits
    summary: "cluster-config, PLAT-150. An ECR pull-through cache, with image references rewritten at admission. No ImagePullBackOff from toomanyrequests since."
    asks:
      - dockerhub is rate limiting us again
      - nodes get 429 toomanyrequests when pulling public images
  - task: Authenticate GitHub Actions to AWS with OIDC
    summary: "infra-terraform, SEC-55. One IAM role per repository, trusted for the main branch only. Static credentials removed from the secrets of nine repositories."
    asks:
      - add the OIDC role for another repo's workflow
      - the pipeline fails with not authorized to perform AssumeRoleWithWebIdentity
  - task: Fix Airflow tasks stuck in the queued state
    summary: "data-platform, DATA-81. Zombie tasks held every slot of the default pool. Cleared them, raised parallelism to 128 and gave the scheduler a liveness probe."
    asks:
      - airflow DAGs are stuck queued
      - last night's ETL never started and the scheduler looks hung
  - task: Add an index for the slow product search query
    summary: "catalog, DB-68. ILIKE on the name was a sequential scan of 9M rows. Built a trigram GIN index concurrently. The query went from 3.8 s to 22 ms."
    asks:
      - product search SQL is slow again
      - looking up products by name in the catalog takes seconds
  - task: Publish a Backstage template for new Go services
    summary: "backstage, PLAT-154. The scaffolder creates the repository, pipeline, chart and catalog entry. A new service reaches staging in 12 minutes. Two teams are trying it."
    asks:
      - add a python flavour of the backstage scaffolder
      - teams want a golden path to bootstrap a new microservice from the developer portal
  - task: Fix pod IP exhaustion in the staging subnets
    summary: "infra-terraform, NET-23. Added a secondary CIDR in 100.64.0.0/16 with custom networking, and turned on prefix delegation in the VPC CNI."
    asks:
      - staging subnets are out of IPs
      - pods hang in ContainerCreating with failed to assign an IP address
  - task: Put WAF rules in front of the login page against credential stuffing
    summary: "infra-terraform, SEC-58. A rate-based rule per address and the managed bot control group, with a CAPTCHA instead of a block. Failed logins fell by 97 percent."
    asks:
      - the WAF captcha is hitting real users
      - bots are brute forcing customer logins again
  - task: Right-size CPU requests across the staging cluster
    summary: "helm-charts, FIN-20. Applied VPA recommendations to 43 deployments and removed CPU limits. Requested cores fell from 210 to 74, and eight nodes went away."
    asks:
      - do the same rightsizing of requests in prod
      - our workloads reserve far more CPU than they use
  - task: Sign container images and publish SBOMs
    summary: "ci-templates, SEC-60. Keyless cosign signatures and Syft SBOMs attached as attestations in the shared workflow. Verification at admission comes next."
    asks:
      - verify cosign signatures at admission
      - a customer asks for a software bill of materials and proof of where our images come from
  - task: Write the postmortem for the payments outage
    summary: "runbooks, INC-215. A feature flag's default flipped when the flag service timed out, and card payments failed for 38 minutes. Timeline and five action items are in review."
    asks:
      - update the action items in the payments post-mortem
      - I need the incident review of when card payments were down
  - task: Build hardened AMIs with Packer
    summary: "machine-images, SEC-62. Ubuntu 24.04 with the CIS level 1 Ansible role, built weekly and shared with all accounts. Launch templates read the id from a parameter."
    asks:
      - the weekly packer AMI build failed
      - our golden VM image has to pass the CIS benchmark
  - task: Fix clock drift on the on-premises hosts
    summary: "ansible, IT-97. The firewall blocked NTP, so hosts were up to 90 seconds off and tokens were rejected as not yet valid. chrony now uses two internal servers."
    asks:
      - chrony isn't syncing on the on-prem boxes
      - the time is wrong on the datacenter servers and JWTs get rejected
  - task: Schedule GPU nodes for model training
    summary: "cluster-config, ML-28. A tainted g5 pool with the NVIDIA device plugin and time-slicing for notebooks. Kueue gives each research team a quota."
    asks:
      - training jobs can't get a GPU
      - the ML researchers want to share nvidia cards between notebooks
  - task: Migrate from ingress-nginx to the Gateway API
    summary: "cluster-config, NET-26. Converted 18 of 40 Ingress objects to HTTPRoutes on Envoy Gateway. Those with rewrite snippets need work by hand."
    asks:
      - convert the remaining ingresses to httproute
      - nginx ingress is being retired so we need to get the rest of the routes off it
  - task: Shut down development environments at night
    summary: "infra-terraform, FIN-22. kube-downscaler and an EventBridge schedule stop dev workloads and databases from 20:00 to 07:00 and at weekends. Teams can opt out by annotation."
    asks:
      - exclude our namespace from the nightly dev shutdown
      - why is everything in dev scaled to zero on saturday?
unrelated:
  - set up a WireGuard VPN for the Lisbon office
  - write a Helm chart for the new loyalty service
  - create a Kafka topic for fraud events with a schema registry subject
  - our Snowflake warehouse never auto-suspends
  - transfer the company domain to a different registrar
  - add a pre-commit hook that lints YAML
  - the Lambda that resizes avatars has slow cold starts
  - enable branch protection and CODEOWNERS on all repositories
  - shard the MongoDB events collection
  - draft interview questions for a senior SRE candidate
  - set up a public status page
  - Sentry isn't showing source maps for the frontend
  - offboard a contractor from all our systems
  - evaluate ClickHouse for clickstream data
  - the iOS build fails on code signing in fastlane
  - write a Terraform module for Azure Service Bus
  - configure CORS on the uploads bucket
  - websocket connections drop after sixty seconds
  - set up a private npm registry
  - remove a large binary from git history
  - write a Python script that lists unused Slack channels
  - autovacuum isn't keeping up with bloat in the audit table
  - add IPv6 to the office network
  - what's the difference between a StatefulSet and a Deployment?
  - provision an SFTP endpoint for a partner
  - the Cassandra repair has been running for three days
  - put together next quarter's platform roadmap
  - erase one user's personal data for a GDPR request
  - set up devcontainers so that onboarding is quicker
  - the BGP session on our Direct Connect link is flapping
  - add a custom 404 page to the docs site
  - generate gRPC stubs with buf in the build
  - renew the Datadog contract and compare it with New Relic
  - the Windows file server needs its Active Directory trust repaired
  - convert the Makefile to a Taskfile
  - etcd needs defragmenting on the lab cluster
  - create a sandbox AWS account for the interns
  - a namespace is stuck in Terminating because of a finalizer
  - add Stripe webhook signature checks to the billing service
  - the Spark job is skewed on one partition
  - make a Slack bot that announces releases
  - mount an NFS share for the video team
  - write a Kubernetes operator for tenant onboarding
  - turn on brotli compression for static assets
  - Flyway reports a checksum mismatch on a migration
  - enrol the new laptops in MDM
  - stream changes from the CRM to BigQuery with Debezium
  - add topology spread constraints so that replicas land in different zones
  - the RAID controller in rack 4 reports a failed battery
  - generate a changelog from conventional commits
  - our Go service leaks goroutines
  - document the naming convention for repositories
  - set up synthetic uptime checks from three continents
  - DynamoDB has a hot partition on the leaderboard table
  - check our open source licences for GPL
  - cross-compile the CLI for arm64 Macs
  - the Terraform provider for Cloudflare has breaking changes in v5
  - anonymise the seed data that QA uses
  - Keycloak's admin console is blank after a theme change
  - add a Grafana panel with the office's air quality
  - set up an MQTT broker for the warehouse scanners
  - make the Redis Lua script for the leaderboard atomic
  - review this architecture proposal for event sourcing
  - SonarQube's quality gate blocks on coverage
  - buy reserved capacity for Redshift
  - the systemd unit for the print server won't start at boot
  - translate the checkout page into Polish
  - publish our OpenAPI spec as a developer reference
  - Twilio SMS codes aren't arriving in Brazil
  - split the shared Ansible inventory by site
  - raise the open file limit on the HAProxy machines
  - plan the Jira to Linear migration
  - Nomad allocations are failing on the edge boxes
  - enable object lock for the legal team's contracts
  - what time is the all-hands tomorrow?
  - write a bash one-liner to count unique visitors in an access log
  - the Ceph cluster has slow OSDs
  - add dark mode to the admin panel
  - upgrade Node 18 to 22 in the frontend
  - calculate our DORA metrics for the last quarter
