# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# The platform team of an invented online bank that runs on AWS and Kubernetes, with GitHub.
work:
  - task: "Investigate card-auth p99 latency spikes during the lunchtime peak"
    ticket: "INC-2041"
    repos: ["card-auth", "k8s-manifests"]
    outcomes:
      - "The pods were CPU throttled in 38% of periods between 12:00 and 13:30. Responses passed the scheme's two second deadline and about 0.6% of authorisations fell back to stand-in declines."
      - "Removed the CPU limit, raised the request to 2 cores and lifted minReplicas from 8 to 14. p99 went from 2.3s to 310ms the next day."
      - "Still to do: confirm on a Friday peak and add a throttling alert."
    decisions:
      - "Dropped the limit instead of raising it, because the service has dedicated nodes and no neighbours to starve."
    reworded: "back to card-auth being slow around midday, I want to see if the tail latency held up on friday"
    symptom: "Customers are getting declined at the till when they buy lunch because we answer the scheme too late. Fine the rest of the day."

  - task: "Upgrade the EKS clusters from 1.29 to 1.30"
    ticket: "PLAT-1312"
    repos: ["infra-terraform", "cluster-addons"]
    outcomes:
      - "Dev and staging control planes and node groups are on 1.30, with matching kube-proxy and VPC CNI add-ons."
      - "Pluto found two FlowSchemas on a deprecated API version; both are migrated."
      - "Production is not done. It needs change board approval and a Sunday window."
    decisions:
      - "New node groups beside the old ones, so rollback is a cordon and drain."
    reworded: "Let's finish the kubernetes version bump, prod is the only one left"
    symptom: "AWS says our production control plane is about to fall out of standard support and the hourly price goes up sixfold"

  - task: "Find out why NAT gateway charges doubled and bring them down"
    repos: ["infra-network"]
    outcomes:
      - "Flow logs showed 71% of processed bytes were S3 reads and ECR layer pulls from the analytics VPC, which had no endpoints."
      - "Added an S3 gateway endpoint and ECR interface endpoints there. Expected saving is about $6,400 a month; check against the next invoice."
    reworded: "We put in some vpc endpoints last week to cut the NAT spend. The new invoice is out. Did it work?"
    symptom: "Finance is asking why the EC2-Other line for the analytics account is twice what it was. It seems to be all per-GB data processing."

  - task: "Replace static AWS keys in GitHub Actions with OIDC roles"
    ticket: "SEC-417"
    repos: ["gha-workflows", "infra-iam"]
    outcomes:
      - "Created the identity provider and one deploy role per repo, trusted only for the main branch and protected environments."
      - "31 of 36 repos are switched and their IAM users deleted. The five owned by Lending still use an old copy of the workflow."
    decisions:
      - "A role per repo and not a shared one, so a compromised workflow reaches only its own resources."
    reworded: "continue moving the remaining repos over to federated aws auth in actions"
    symptom: "pen test flagged that some pipelines still have a never-expiring AWS_SECRET_ACCESS_KEY in their repo secrets"

  - task: "Plan and rehearse the ledger Aurora PostgreSQL 13 to 16 upgrade"
    ticket: "DATA-530"
    repos: ["infra-databases", "ledger-core"]
    outcomes:
      - "Rehearsed a blue/green deployment on a clone of production. The switchover paused writes for 41 seconds."
      - "Two audit tables have no primary key and block logical replication; the Ledger team has a PR to add them."
      - "The balance lookup picked a bad plan until ANALYZE ran on the green side, so that is now a step in the runbook."
      - "The production date is not agreed yet."
    decisions:
      - "Blue/green over an in-place upgrade, which took 26 minutes on the clone against an allowed outage of five."
      - "Stay clear of the last three working days of the month."
    reworded: "Picking up the postgres major version move for the ledger. What was blocking the real switchover?"
    symptom: "the database engine under the ledger is going end of life and we can only stop writes for five minutes to get off it"

  - task: "Fix intermittent DNS resolution failures in the production cluster"
    ticket: "INC-2057"
    repos: ["cluster-addons"]
    outcomes:
      - "Both CoreDNS pods sat on one node and hit the 1024 packets per second resolver limit; ndots:5 multiplied each external lookup."
      - "Rolled out NodeLocal DNSCache and spread six CoreDNS replicas across zones. No failures in the 24 hours since."
    decisions:
      - "Left ndots alone because several services rely on short cross-namespace names."
    reworded: "flaky coredns lookups in prod, follow-up"
    symptom: "seeing `getaddrinfo EAI_AGAIN` at random from lots of different pods, works on retry"

  - task: "Cut Prometheus cardinality coming from mobile-bff"
    repos: ["mobile-bff", "observability-config"]
    outcomes:
      - "The request histogram was labelled with raw URL paths containing account ids: 9 million series. Dropped the label at scrape time and opened a PR to use route templates."
    reworded: "where did we get to with the mobile-bff label that was creating millions of time series"
    symptom: "prometheus memory has been ballooning ever since the app backend's last release, it OOMs and we get gaps in every graph"

  - task: "Set up just-in-time production access for on-call engineers"
    ticket: "SEC-402"
    repos: ["infra-iam", "access-bot"]
    outcomes:
      - "A Slack request now grants the ProdOperator permission set in Identity Center for up to four hours after a second person approves."
      - "Grants and approvals are recorded for audit. Piloted with Platform and Payments."
      - "The standing admin assignments of 23 engineers remain until the pilot ends."
    decisions:
      - "Whoever is on call in PagerDuty is approved automatically, so nobody waits during a night incident."
    reworded: "I want to roll the temporary prod elevation flow out beyond the pilot teams"
    symptom: "Audit doesn't like that two dozen engineers are admin in production around the clock. They should only have it when they need it."

  - task: "Speed up the web-banking pull request pipeline"
    repos: ["web-banking"]
    outcomes:
      - "The pnpm cache key included the commit SHA and never hit. Fixed it and split Playwright into six shards."
      - "Median run fell from 34 to 11 minutes. Type checking is now the longest step."
    reworded: "more work on web-banking CI duration, typecheck is next"
    symptom: "frontend devs say they spend ages waiting for checks before they can merge anything"

  - task: "Renew the mTLS client certificate for the instant payments scheme connection"
    ticket: "PAY-964"
    repos: ["payments-gateway"]
    outcomes:
      - "Generated a new key and CSR, got it signed by the scheme's CA and proved the handshake against their test endpoint."
      - "The production certificate is in Secrets Manager but not active. The scheme must register its fingerprint first; the old one expires on the 28th."
    decisions:
      - "Load both certificates during the changeover so we can go back without a deploy."
    reworded: "scheme has registered the new fingerprint, let's swap the payments-gateway client cert"
    symptom: "The credential we present to the instant payments network runs out on the 28th, and after that no transfers go out."

  - task: "Diagnose Kafka consumer lag in notify-hub"
    ticket: "INC-2063"
    repos: ["notify-hub"]
    outcomes:
      - "Slow calls to the push provider made batches exceed max.poll.interval.ms, so the group rebalanced in a loop and lag on transaction-events reached 1.8 million."
      - "Lowered max.poll.records to 50 and moved to the cooperative sticky assignor. The backlog drained in 40 minutes."
      - "Making the sends asynchronous is left with the Engagement team."
    reworded: "notify-hub consumers falling behind on the topic, can we pick that up again"
    symptom: "people get the 'you spent £4.20' alert on their phone half an hour after paying"

  - task: "Move stateless workloads from Cluster Autoscaler to Karpenter with spot capacity"
    ticket: "FIN-93"
    repos: ["cluster-addons", "infra-terraform"]
    outcomes:
      - "Karpenter runs in staging with a spot NodePool over twelve instance types and an interruption queue. Compute cost there is down 44%."
      - "The production NodePool is drafted and not merged."
    decisions:
      - "Card and payment services stay on demand, since a two minute reclaim notice is too risky for them."
      - "Consolidation is limited to 10% of nodes at once."
    reworded: "ready to take karpenter + spot to prod"
    symptom: "we pay full on-demand price for worker nodes whose pods would be perfectly happy getting interrupted. how do we get the staging savings everywhere?"

  - task: "Stop card numbers from leaking into dispute-desk logs"
    ticket: "SEC-431"
    repos: ["dispute-desk", "observability-config"]
    outcomes:
      - "An exception handler logged whole chargeback request bodies, including the PAN. Removed that and added a Luhn-checked masking filter in Fluent Bit."
      - "Deleted 2,140 affected documents from OpenSearch. Copies in the S3 log archive still need purging once Compliance signs off."
    decisions:
      - "Mask in the shipper as well as the app, so the next mistake in any service is caught."
    reworded: "Compliance signed off, so let's finish scrubbing the PANs that dispute-desk logged"
    symptom: "someone debugging a chargeback could read a customer's full 16 digits in a stack trace"

  - task: "Split the monolithic production Terraform state"
    repos: ["infra-terraform"]
    outcomes:
      - "Moved the network and database resources out of the 3,900-resource root into their own states using removed and import blocks, with nothing recreated."
      - "A plan now takes 6 minutes instead of 19. IAM and EKS are still in the old root."
    decisions:
      - "Stacks share values through SSM parameters, so none needs to read another's state."
    reworded: "carry on breaking the big tf root into smaller stacks"
    symptom: "a one line infra change refreshes thousands of resources and everybody else queues behind the same lock"

  - task: "Work out why session-service Redis is evicting keys"
    ticket: "INC-2070"
    repos: ["session-service", "infra-databases"]
    outcomes:
      - "Device fingerprint keys were written without a TTL and filled the ElastiCache cluster, so volatile-lru evicted live sessions instead."
      - "Set a 30 day TTL, backfilled it on 41 million keys and added a memory alarm at 75%. The temporary larger node size should be reverted."
    reworded: "the session redis eviction thing - can we scale the nodes back down yet?"
    symptom: "Customers keep being thrown back to the login screen. It happens in the middle of using the app, well before the idle timeout. Support have had dozens of calls."

  - task: "Add OpenTelemetry tracing across the outbound payment path"
    ticket: "OBS-145"
    repos: ["payments-gateway", "payee-check", "observability-config"]
    outcomes:
      - "Spans from mobile-bff, payee-check and payments-gateway now join up in Tempo."
      - "Context is lost at the Kafka hop into ledger-core because the outbox relay drops the traceparent header. That is the next fix."
    decisions:
      - "Tail sampling keeps all errors and slow traces plus 2% of the rest, to hold storage down."
    reworded: "resume the otel instrumentation for payments, the traces were breaking at kafka"
    symptom: "When one transfer is slow I have to line up timestamps from four services by hand. I'd like to follow it end to end in one view."

  - task: "Remove a departed contractor firm's access"
    ticket: "ACC-77"
    outcomes:
      - "Removed seven people from Okta, GitHub and the VPN, and revoked two deploy keys. One shared vendor portal login still needs its password changed."
    reworded: "anything left from offboarding those contractors?"
    symptom: "the agency's engagement ended last week and risk want confirmation none of their seven people can still get in"

  - task: "Fix pod IP exhaustion in the production VPC"
    ticket: "NET-203"
    repos: ["infra-network", "cluster-addons"]
    outcomes:
      - "The private subnet in eu-west-2a had 11 free addresses. Attached a secondary CIDR from 100.64.0.0/10 and turned on VPC CNI custom networking."
      - "Nodes in zone a are recycled onto it; zones b and c are pending."
    decisions:
      - "Prefix delegation alone would not work because the subnets are too fragmented for /28 blocks."
    reworded: "We were running out of pod addresses and added a second cidr. Only one AZ got it iirc. Let's do the other two."
    symptom: "pods stuck in ContainerCreating: `failed to assign an IP address to container`"

  - task: "Stop statement-renderer being OOMKilled on the monthly run"
    repos: ["statement-renderer"]
    outcomes:
      - "It built each PDF wholly in memory, and business accounts with over 20,000 transactions needed more than the 2Gi limit."
      - "Raised the limit to 6Gi, cut concurrency to two and reran the 312 failures. Streaming pages to disk is the proper fix and is not started."
    reworded: "statement-renderer running out of memory, I'd like to do the streaming fix now"
    symptom: "our busiest business customers didn't get their PDF on the 1st, workers exit with 137"

  - task: "Sign container images and verify them at admission"
    ticket: "SEC-388"
    repos: ["gha-workflows", "cluster-policies"]
    outcomes:
      - "The shared build workflow signs with cosign using a KMS key. A Kyverno verifyImages policy runs in audit mode in every cluster."
      - "Fourteen third-party images fail it and need mirroring and signing before enforcement."
    decisions:
      - "A KMS key instead of keyless signing, to keep private repo names out of the public transparency log."
    reworded: "can we flip the cosign verification policy to enforce yet"
    symptom: "We need to be able to prove that only artefacts built by our own pipeline can run in the cluster, and that nobody swapped one on the way."

  - task: "Run the regional disaster recovery exercise for core banking"
    ticket: "RES-31"
    repos: ["runbooks", "infra-terraform"]
    outcomes:
      - "Failed the pre-production stack over from eu-west-2 to eu-west-1 in 3 hours 10 minutes, against a two hour RTO. Data loss was under a second."
      - "Most of the delay came from images missing in the standby registry and a low vCPU quota there. Eleven secrets were not replicated either."
      - "Turned on ECR replication and requested the quota. Secret replication and the report for the risk committee are outstanding."
    decisions:
      - "Keep the pilot light design; a warm standby would cost about $38,000 a month and the gaps can be closed without one."
      - "Repeat the exercise next quarter, run by an engineer who did not write the runbook, to expose undocumented steps."
    reworded: "I need to write up the DR failover drill and close the gaps we found"
    symptom: "regulator wants evidence we'd be back within two hours if we lost London completely"

  - task: "Clean up unattached EBS volumes and old snapshots"
    outcomes:
      - "Deleted 186 volumes and 2,300 snapshots outside production, saving $2,900 monthly."
    reworded: "another pass on orphaned ebs disks and snaps"
    symptom: "we're paying for a pile of block storage that isn't connected to any instance"

  - task: "Migrate self-hosted GitHub runners from EC2 to Actions Runner Controller"
    ticket: "DX-198"
    repos: ["ci-runners", "gha-workflows"]
    outcomes:
      - "Ephemeral runner scale sets run in the tooling cluster and scale from 3 to 80. The morning queue wait fell from 14 minutes to under one."
      - "Jobs that need the Docker socket still use four of the old instances."
    decisions:
      - "Rootless BuildKit instead of Docker-in-Docker, as privileged pods are not allowed."
    reworded: "get the last jobs onto ARC so we can kill the old runner VMs"
    symptom: "Some builds still sit at 'Waiting for a runner to pick up this job' every morning because they depend on that fixed handful of machines."

  - task: "Put PgBouncer in front of the loan-engine database"
    ticket: "DATA-548"
    repos: ["loan-engine", "k8s-manifests"]
    outcomes:
      - "Each pod held 30 connections, so scaling past 26 pods exhausted max_connections. PgBouncer in transaction mode now keeps it at about 90."
      - "Live in staging, with production waiting on a test by Lending."
    decisions:
      - "Not RDS Proxy, because the app's prepared statements pinned nearly every session in a trial."
    reworded: "connection pooling for loan-engine, prod rollout"
    symptom: "lending gets `FATAL: sorry, too many clients already` whenever their service scales out"

  - task: "Reduce noisy overnight pages for the platform rota"
    repos: ["observability-config"]
    outcomes:
      - "Of 212 pages in 30 days, 19 needed action. Deleted eight rules, turned node CPU and single pod restart alerts into tickets and grouped the rest by cluster."
      - "Review the count again in two weeks."
    decisions:
      - "An alert pages only if it has a runbook and means customer impact."
    reworded: "time to review whether the alert cleanup brought the page count down"
    symptom: "on-call got woken five times last night and every one of them resolved itself. people are burning out"

  - task: "Block credential stuffing against the login endpoint with WAF"
    ticket: "INC-2078"
    repos: ["infra-edge"]
    outcomes:
      - "About 4 million attempts came from 30,000 residential addresses sharing two TLS fingerprints. Added rate rules keyed on JA3 and a challenge on /auth/login."
      - "Failed logins are back to baseline. Fraud Ops has the 58 accounts where a password matched."
      - "The managed account takeover rule group is still in count mode."
    decisions:
      - "No country blocking, as customers travelling abroad would be locked out."
    reworded: "revisit the waf rules we put in for the password stuffing attack"
    symptom: "huge wave of failed sign-ins from thousands of IPs, looks like bots working through a leaked list"

  - task: "Create a Backstage template for new services"
    repos: ["dev-portal", "service-template"]
    outcomes:
      - "The template creates a Kotlin repo with CI, a Helm chart, an Argo CD application and a catalog entry. Savings tried it and reached dev in 25 minutes."
      - "A Go variant is requested and not begun."
    reworded: "add the Go flavour to the backstage scaffolder we built"
    symptom: "Starting a microservice means copying someone else's repo and renaming things for a week. Teams want one button for it."

  - task: "Investigate the flapping Direct Connect link to the card processor"
    ticket: "NET-215"
    repos: ["infra-network"]
    outcomes:
      - "BGP on the primary virtual interface reset 17 times in two days, matching low receive light levels. The colocation provider has a ticket to replace the optic."
      - "Shifted traffic to the secondary link and enabled BFD, which cuts failover from 90 seconds to about one."
    decisions:
      - "Stay on the secondary until the primary has been clean for 72 hours."
    reworded: "optic's been replaced, can we move back to the primary DX circuit?"
    symptom: "our private line to the processor goes dead for about a minute and a half several times a day"

  - task: "Make interest-accrual safe against running twice"
    ticket: "INC-2084"
    repos: ["interest-accrual", "k8s-manifests"]
    outcomes:
      - "The CronJob was set for 01:30 Europe/London and fired twice when the clocks went back, posting double interest to 84,000 savings accounts."
      - "Moved the schedule to UTC, set concurrencyPolicy to Forbid and added a unique run record per business date."
      - "The Ledger team reversed the postings. The postmortem is in draft."
    decisions:
      - "The guard lives in the database because Kubernetes does not promise exactly one job per schedule."
    reworded: "finish the postmortem on the duplicate accrual cronjob run"
    symptom: "savers were credited two days' worth for one night, the weekend daylight saving ended"

  - task: "Set up a seven year immutable archive for CloudTrail logs"
    ticket: "GRC-56"
    repos: ["infra-org"]
    outcomes:
      - "The organisation trail now writes to an Object Lock bucket in the log archive account, with digest validation on."
      - "Copying the previous three years in with Batch Operations is still to do."
    decisions:
      - "Compliance mode, since an administrator can lift governance mode."
    reworded: "backfill the old cloudtrail history into the object lock bucket"
    symptom: "Auditors asked whether an admin could erase the record of what they did in AWS. It has to be tamper-proof for 7 years."

  - task: "Fix the permanently OutOfSync Argo CD applications"
    repos: ["k8s-manifests"]
    outcomes:
      - "Charts set spec.replicas while an HPA also managed it, so self-heal kept resetting the count. Removed the field from 17 charts; three remain."
    reworded: "last three argo apps that never show as synced"
    symptom: "deployment scales up under load, then seconds later gitops snaps it back to 2 pods, over and over"

  - task: "Resolve DynamoDB throttling on the fraud-scorer features table"
    ticket: "DATA-561"
    repos: ["fraud-scorer"]
    outcomes:
      - "Velocity counters are keyed by merchant id, and two supermarkets exceeded the per-partition write limit."
      - "Sharded the key over 16 suffixes behind a flag. Throttles fell to zero in a replay; the flag is at 10% in production."
    decisions:
      - "More capacity would not help, as the table as a whole was only 20% used."
    reworded: "ramp up the key sharding for the fraud-scorer hot partition"
    symptom: "ProvisionedThroughputExceededException in risk scoring, but only for the biggest merchants and the table has loads of headroom"

  - task: "Replace ingress-nginx with Envoy Gateway"
    ticket: "NET-190"
    repos: ["cluster-addons", "k8s-manifests"]
    outcomes:
      - "Converted 28 of 45 Ingress objects to HTTPRoutes and moved the internal hosts across with weighted DNS."
      - "Six of the rest use configuration snippets with no direct equivalent. Customer-facing hosts have not moved."
    decisions:
      - "Envoy Gateway over plain ALB routing because we need external authorisation and header rewrites."
    reworded: "Back on the Gateway API migration. Which nginx ingresses are still unconverted?"
    symptom: "the controller that fronts our cluster traffic is being retired upstream and won't get patches, we need everything off it"

  - task: "Enforce cost allocation tags and build per-team showback"
    ticket: "FIN-101"
    repos: ["infra-org", "terraform-modules"]
    outcomes:
      - "Added team and cost-centre default tags and a tag policy. Unallocated spend went from 41% to 12%."
      - "An Athena view over the cost report splits EKS by namespace. How to divide shared Kafka is undecided."
    reworded: "keep going on tagging and the spend-by-team report"
    symptom: "CFO wants to know how much of the cloud bill belongs to each squad and we can't tell her for a chunk of it"

  - task: "Rotate the SMS provider token that was committed to a repo"
    ticket: "SEC-445"
    repos: ["otp-sender"]
    outcomes:
      - "The live token sat in a test fixture for nine days. Revoked it, put the new one in Secrets Manager and found no misuse in the provider's logs."
      - "Turned on push protection for the repo."
    decisions:
      - "Did not rewrite history, since the token is dead and the repo is private."
    reworded: "need to wrap up the leaked sms api key in otp-sender"
    symptom: "security asks if anyone could have sent texts as the bank using what was sitting in that test fixture"

  - task: "Define SLOs and burn rate alerts for openbanking-api"
    ticket: "OBS-152"
    repos: ["observability-config", "openbanking-api"]
    outcomes:
      - "Set 99.9% availability and 95% of requests under 750ms over 28 days, with Sloth rules and a Grafana error budget dashboard."
      - "The alerts go to Slack only until the owning team has watched them for a month."
    decisions:
      - "429s do not count as failures because they result from a third party exceeding its quota."
    reworded: "openbanking-api error budget alerts, can they start paging now"
    symptom: "We need an agreed measure of whether the API that third-party providers call is reliable enough, and a warning when we're on course to miss it."

  - task: "Eliminate 502s during mobile-bff rollouts"
    repos: ["mobile-bff", "k8s-manifests"]
    outcomes:
      - "Pods exited on SIGTERM while the ALB was still sending them requests. Added a 25 second preStop sleep and readiness gates; three test rollouts had no errors."
    reworded: "the mobile-bff bad gateway on deploy fix, did it hold?"
    symptom: "every time the app backend ships, users see 'something went wrong' for about twenty seconds"

  - task: "Build a masked copy of customer data for staging"
    ticket: "DATA-512"
    repos: ["data-masker", "infra-databases"]
    outcomes:
      - "A weekly job restores the customer database into an isolated account, replaces names, addresses, birth dates and account numbers, then shares the snapshot with staging."
      - "Free-text payment references still hold real names, so the privacy office has not approved it."
    decisions:
      - "Deterministic keyed substitution, so joins between tables survive."
      - "The job fails on any column it has no rule for."
    reworded: "anonymised staging db refresh - still need to deal with the free text fields"
    symptom: "QA can't reproduce bugs with 50 made-up accounts. They want something production-shaped without seeing anybody's personal details."

  - task: "Apply default-deny network policies to the cardholder data namespaces"
    ticket: "GRC-61"
    repos: ["cluster-policies"]
    outcomes:
      - "Derived allow rules from two weeks of observed flows and enforced ingress denial in card-auth and card-vault."
      - "Egress is not enforced yet, because the HSM client's destinations are not fully listed."
    reworded: "do the egress half of the PCI netpols"
    symptom: "the assessor got from a marketing pod straight to card-vault, so we failed the segmentation test"

  - task: "Move the JVM services from the Java 17 base image to Java 21"
    repos: ["base-images", "ledger-core", "savings-pots"]
    outcomes:
      - "Published the Corretto 21 image and moved 12 of 19 services."
      - "aml-screener fails on an old Byte Buddy version; six others await review."
    decisions:
      - "Kept G1 so that the runtime and the collector do not change together."
    reworded: "Had to drop the jdk 21 rollout for a few days. I remember one service broke on some bytecode library. Which ones are left?"
    symptom: "teams want virtual threads but the runtime in our standard image is too old for them"

  - task: "Recover the MSK broker that ran out of disk"
    ticket: "INC-2091"
    repos: ["infra-streaming"]
    outcomes:
      - "A forgotten debug topic with unlimited retention filled broker 2 and left 140 partitions under-replicated."
      - "Expanded storage to 2 TB, set that topic to three days and enabled storage autoscaling. Eleven other topics have unlimited retention and need owners to review them."
    reworded: "follow up on the full kafka broker volume and those keep-forever topics"
    symptom: "`No space left on device` on one of the event bus nodes and a load of partitions are short a replica"

  - task: "Standardise branch protection with organisation rulesets"
    ticket: "GRC-49"
    repos: ["github-config"]
    outcomes:
      - "One ruleset requires a code owner's approval, dismisses stale reviews and blocks force pushes on 140 production repos."
      - "Nine repos whose release bots push to main are in evaluate mode."
    decisions:
      - "No administrator bypass; emergencies use a logged break-glass team."
    reworded: "sort out the nine repos that aren't under the github ruleset yet"
    symptom: "Internal audit found changes that were merged by their own author with no second pair of eyes. We need to show that can't happen anywhere."

  - task: "Add lifecycle rules to the KYC documents bucket"
    repos: ["infra-storage"]
    outcomes:
      - "All 210 TB was in S3 Standard though rarely read after onboarding. Objects now move to Glacier Instant Retrieval at 90 days, saving roughly $3,700 a month."
    decisions:
      - "Not Deep Archive, because investigators need a document within minutes."
    reworded: "check the kyc bucket actually transitioned to glacier"
    symptom: "keeping passport scans and selfies nobody ever opens again costs us a fortune"

  - task: "Fix flaky integration tests in ledger-core"
    repos: ["ledger-core"]
    outcomes:
      - "Parallel test classes shared one Testcontainers database and truncated each other's tables. Each now gets its own schema."
      - "The failure rate dropped from 18% to 1% over 100 runs. Two clock-dependent tests are quarantined."
    reworded: "let's un-quarantine the last two unreliabel ledger-core tests"
    symptom: "ledger PRs go red for no reason and pass if you jsut hit re-run"

  - task: "Replace the SSH bastions with Session Manager"
    repos: ["infra-network", "platform-cli"]
    outcomes:
      - "Database tunnels now use SSM port forwarding through a new CLI subcommand, with sessions logged."
      - "The non-production bastion is gone. The production one stays until the DBAs move two scripts off it."
    reworded: "DBAs moved their scripts, so we can shut down the last bastion"
    symptom: "we still have a jump box with port 22 open and an authorized_keys file nobody maintains"

  - task: "Find why the nightly settlement file did not reach the partner bank's SFTP server"
    ticket: "INC-2096"
    repos: ["recon-batch"]
    outcomes:
      - "The partner changed its host key and our job failed verification but exited 0. Confirmed the new fingerprint by phone, pinned it and resent two files."
      - "The job now fails properly. An alert for no acknowledgement by 06:00 is still to write."
    decisions:
      - "Kept strict host key checking on."
    reworded: "add the missing-ack alert for the settlement sftp upload"
    symptom: "Treasury says our sponsor bank got nothing from us two nights running, yet the batch shows green."

  - task: "Introduce canary releases for payments-gateway with Argo Rollouts"
    ticket: "PAY-981"
    repos: ["payments-gateway", "k8s-manifests"]
    outcomes:
      - "Releases step through 5%, 25% and 50% with automatic analysis of error rate and latency. A deliberately broken build was rolled back in four minutes in staging."
      - "Overnight traffic is too thin for the analysis to conclude, which is unsolved."
    decisions:
      - "An inconclusive result pauses for a person instead of promoting."
    reworded: "progressive delivery for payments-gateway: what do we do about low traffic at night"
    symptom: "a bad payments release hits every customer at once, I want it to go to a small slice first and back itself out"

  - task: "Fix the OpenSearch logging cluster hitting its shard limit"
    repos: ["observability-config"]
    outcomes:
      - "Daily indices per namespace had reached the 6,000 shard cap, so the new day's indices could not be created."
      - "Switched to data streams with rollover at 40 GB and merged the small old indices, leaving 1,400 shards. Five hours of logs still need replaying from S3."
    reworded: "opensearch too many shards, we still owe the replay"
    symptom: "no logs searchable for any service from midnight until about 5am, just a hole"

  - task: "Shut down non-production environments outside working hours"
    repos: ["cluster-addons", "infra-databases"]
    outcomes:
      - "Dev and QA workloads scale to zero and their RDS instances stop from 20:00 to 07:00 and at weekends, saving about $8,000 a month."
      - "Teams can opt out with an annotation. Apps sometimes wake before their databases and crash loop."
    reworded: "fix the morning startup order in the dev sleep schedule"
    symptom: "idle test envs billing overnight"

  - task: "Move application secrets from Sealed Secrets to External Secrets Operator"
    repos: ["k8s-manifests", "cluster-addons"]
    outcomes:
      - "Migrated 88 of 120 secrets to Secrets Manager, with a store and role per namespace and Reloader restarting pods on change."
      - "The card namespaces are left, as they need dual control."
    decisions:
      - "Per-namespace stores, so one team cannot reference another's secrets."
    reworded: "remaining sealedsecrets -> ESO"
    symptom: "Changing a password still means running kubeseal for each cluster and committing the blobs. Can the cards team stop doing that too?"

  - task: "Load test the platform for the end-of-month payday peak"
    ticket: "RES-38"
    repos: ["load-tests"]
    outcomes:
      - "Wrote k6 scenarios for login, balance check and transfer, and ran them against pre-production at up to four times normal traffic."
      - "It held to 3.2 times, where the balance read replica saturated. Autoscaling also trailed the 06:00 ramp by five minutes."
      - "Proposed a second replica and scheduled pre-scaling; the rerun is pending."
    reworded: "rerun the k6 payday scenario now the extra replica is in"
    symptom: "salaries land on the friday before christmas and everyone will open the app at once. will we cope?"

  - task: "Roll out Renovate across the organisation"
    repos: ["renovate-config"]
    outcomes:
      - "Weekly grouped dependency updates are on for 60 repos; about 80 remain."
    reworded: "onbaord more renovate repos"
    symptom: "our libraries are years behind because nobody bumps them by hand, I want those PRs to just show up"

  - task: "Fix customer emails failing DMARC"
    ticket: "PLAT-1371"
    repos: ["infra-dns"]
    outcomes:
      - "The SES DKIM records for mail.example.com were lost in a zone import and SPF was not aligned. Restored them and set a custom MAIL FROM domain."
      - "The pass rate is 99.7%. Moving the policy from quarantine to reject waits on two weeks of clean reports."
    reworded: "dkim/spf reports look clean, shall we go to p=reject"
    symptom: "our mails land in junk"

  - task: "Repair the Debezium CDC feed from the accounts database to the warehouse"
    ticket: "DATA-574"
    repos: ["infra-streaming", "cdc-connectors"]
    outcomes:
      - "The connector died on a column type change, and its idle replication slot retained 480 GB of WAL."
      - "Registered a compatible schema and restarted it; it caught up in six hours with nothing lost. Added a slot lag alarm."
      - "A schema compatibility check in the migration pipeline is proposed."
    decisions:
      - "Kept the slot, because a fresh snapshot would take two days."
    reworded: "debezium connector / stuck replication slot, I want to add that compat check"
    symptom: "Analysts say the account tables in Redshift stopped updating on Tuesday, and at the same time the source db is eating disk."

  - task: "Restrict AWS accounts to approved regions with an SCP"
    ticket: "GRC-66"
    repos: ["infra-org"]
    outcomes:
      - "The policy denies everything outside eu-west-1 and eu-west-2 except global services. It is attached to the sandbox and non-production OUs."
      - "Production waits for a stray us-east-2 bucket to be moved."
    reworded: "attach the region lock scp to the prod OU"
    symptom: "legal needs a guarantee that nobody can spin up anything holding customer data outside the UK and Ireland"

  - task: "Give each web-banking pull request a preview environment"
    ticket: "DX-240"
    repos: ["web-banking", "k8s-manifests"]
    outcomes:
      - "An ApplicationSet deploys labelled PRs under preview.example.com behind SSO, using mocked APIs, and comments with the link."
      - "Namespaces are sometimes left behind after a PR closes."
    reworded: "per-PR ephemeral envs aren't always being torn down, let's finish that off"
    symptom: "designers want to click through a UI change before it merges without running anything on their laptops"

  - task: "Patch the runc container escape vulnerability on all nodes"
    ticket: "SEC-452"
    repos: ["infra-terraform"]
    outcomes:
      - "Rolled 131 of 137 nodes to the fixed Bottlerocket AMI. Six are held by a card-vault disruption budget that allows no evictions; the deadline is Friday."
    reworded: "six nodes still need the runc CVE fix"
    symptom: "CISO is asking if we're still exposed to that bug where a process can break out of its pod onto the host"

  - task: "Find why fx-rates served stale prices"
    ticket: "INC-2102"
    repos: ["fx-rates"]
    outcomes:
      - "The websocket to the market data vendor went half-open after the NAT gateway's 350 second idle timeout over the weekend, and the client never reconnected."
      - "Added pings every 30 seconds and made readiness fail when the last tick is over a minute old in market hours."
      - "Treasury is still totalling the loss on 1,900 conversions."
    decisions:
      - "Refuse to quote instead of quoting an old price."
    reworded: "back to the frozen feed in fx-rates, want to check the keepalive survived the weekend"
    symptom: "on monday morning customers were buying euros at friday's price"

  - task: "Automate restore tests for RDS backups"
    repos: ["infra-databases"]
    outcomes:
      - "AWS Backup now restores each production database weekly into an isolated account, and a Lambda checks row counts and records the duration."
      - "Nine of eleven pass. Two use the default KMS key and cannot be copied across accounts."
    reworded: "That automatic rds restore check we set up still fails for two dbs. Something about the encryption key I think. Let's fix those."
    symptom: "We take database snapshots every night, but has anyone shown they're actually usable?"

  - task: "Route outbound internet traffic through an allowlist with AWS Network Firewall"
    ticket: "NET-224"
    repos: ["infra-network"]
    outcomes:
      - "Production egress passes through an inspection VPC in alert mode. A week of logs showed 214 domains, of which 160 are approved."
      - "Owners must explain the other 54 before we start dropping."
    decisions:
      - "Match on SNI without decrypting, since several partners use mutual TLS."
    reworded: "go through the unexplained domains on the egress firewall list"
    symptom: "if a prod workload got compromised it could post data to any site on the internet and nothing would stop it"

  - task: "Stop builds and pods failing on Docker Hub rate limits"
    repos: ["base-images", "infra-terraform"]
    outcomes:
      - "Set up an authenticated ECR pull-through cache and repointed 43 Dockerfiles. A few third-party Helm charts still pull directly."
    reworded: "point the leftover charts at the dockerhub mirror"
    symptom: "toomanyrequests: You have reached your pull rate limit"

  - task: "Automate the quarterly user access review"
    ticket: "ACC-84"
    repos: ["access-review"]
    outcomes:
      - "A scheduled job exports Okta groups, AWS permission sets and GitHub teams, and sends each manager a list to confirm or revoke."
      - "Database roles are not covered yet, and revocations are still applied by hand."
    decisions:
      - "No answer in 14 days escalates instead of revoking, to avoid locking out people on leave."
    reworded: "add db roles to the entitlement recertification job"
    symptom: "every three months I lose a week to spreadsheets asking managers whether their people still need what they've got"

  - task: "Fix iOS release builds failing at code signing"
    repos: ["mobile-ios"]
    outcomes:
      - "The distribution certificate and provisioning profile had expired. Regenerated both with fastlane match and shipped 8.14 to TestFlight."
      - "The widget extension's profile expires next month and is not renewed."
    reworded: "renew the widget profile too, same fastlane signing problem as before"
    symptom: "mobile team can't get the iphone app out, xcode archive step says no valid identity found"

  - task: "Decommission the legacy Jenkins server"
    ticket: "PLAT-1290"
    repos: ["gha-workflows", "infra-terraform"]
    outcomes:
      - "Of 74 jobs, 61 had not run in a year and are archived. Ten were ported to GitHub Actions."
      - "Three regulatory report jobs remain until Finance confirms that the new output matches."
    decisions:
      - "Keep a snapshot of the build history for a year as change evidence."
    reworded: "can we finally turn jenkins off"
    symptom: "That ancient CI box with the unpatched plugins is on the risk register again. What still depends on it?"

unrelated:
  - "add a new kafka topic for savings-pots round-up events, 12 partitions"
  - "Procurement want a list of our JetBrains licences. The renewal is in March. Can you draft the reply?"
  - "Grafana login through Okta is looping back to the sign-in page for the whole data team"
  - "we need a GPU node group so data science can train their new model"
  - "draft a job description for a senior platform engineer"
  - "card-auth needs a new env var for the apple pay token requestor id, staging first"
  - "Can you set up a public status page? Support want somewhere to point customers during maintenance."
  - "terraform fmt and tflint as pre-commit hooks pls"
  - "The marketing site needs /mortgages to 301 to /home-loans."
  - "write a kyverno rule that rejects pods without a liveness probe"
  - "our example.com domain registration is up for renewal, who's the billing contact and is auto renew on"
  - "create a read-only postgres user for the pricing analyst on the loan-engine db"
  - "Airflow scheduler heartbeat keeps dropping and DAGs stay queued. Started after someone added a DAG that parses a giant YAML at import."
  - "evaluate feature flag vendors"
  - "I need a new AWS account for the insurance team's proof of concept"
  - "the address lookup lambda is on node 16 and won't let us update it any more"
  - "argo cd should post to the team's slack channel when a release finishes"
  - "Help me write the platform team's OKRs for next quarter."
  - "cloudfront is serving the old logo on the help centre, can you invalidate"
  - "kyc-verifier gets 400s from the identity vendor since they changed their webhook payload to v3"
  - "someone pushed a 900MB video to the docs repo and clones take forever, move it to LFS?"
  - "swap my on-call shift next thursday with whoever's on secondary in pagerduty"
  - "We're buying a small budgeting startup that runs on GCP. What should go on the technical due diligence checklist?"
  - "sqs dead letter queue for card delivery updates has 3k messages, need to see why and redrive"
  - "make a devcontainer for the python repos"
  - "statement-renderer shows boxes instead of Polish characters, I think the image is missing a font"
  - "what's our github copilot seat usage"
  - "Set up Amazon Connect call recording for the new support line."
  - "`Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress` on the metabase helm release"
  - "office wifi in the new building needs RADIUS, is that us or IT"
  - "backstage techdocs won't render mermaid diagrams"
  - "the data team wants Bedrock enabled for a support chatbot experiment, what do they need from us"
  - "Add a CORS origin to openbanking-api for the developer sandbox UI."
  - "generate a licence report, legal want to know if we ship anything AGPL"
  - "step function for account closure is stuck waiting on a task token"
  - "can you explain the difference between a statefulset and a deployment for my onboarding slides"
  - "publish the shared kotlin money library to CodeArtifact"
  - "fraud-scorer needs to load its new model file from s3 at startup, gets AccessDenied on GetObject"
  - "Sentry isn't picking up source maps so all the backoffice stack traces are minified."
  - "rename the Growth team to Engagement in the service catalog"
  - "android emulator tests need a device farm, compare options"
  - "We need to schedule the annual HSM key ceremony. Can you draft the custodian checklist and the script?"
  - "add a content security policy header to web-banking, report-only to start"
  - "wiki search is useless, thinking of moving our ADRs into git"
  - "Redshift queries from the BI tool are queueing behind the ETL every morning, can we tune WLM"
  - "set up a websocket api for in-app live chat"
  - "notify-hub needs Welsh language templates mounted from a configmap"
  - "fill in the cyber insurance questionnaire"
  - "Is there a way to track DORA metrics, lead time and deploy frequency, per team?"
  - "platform-cli zsh completion is broken on the new macbooks"
  - "the apple-app-site-association file is served with the wrong content type so universal links open safari"
  - "Could you build a Grafana panel of daily account openings for the TV in the office?"
  - "athena query on the clickstream table fails with HIVE_PARTITION_SCHEMA_MISMATCH"
  - "hackathon next month, need a simple sign up form and voting page hosted somewhere"
  - "ledger-core wants a new index on postings(counterparty_id), can you review the flyway migration for locking"
  - "please add a security.txt and a mailbox for vulnerability disclosures"
  - "What would it take to support IPv6 for visitors to the marketing site?"
  - "github action to auto label PRs by changed path"
  - "The sanctions list import in aml-screener chokes on the new XML format. Parser error at line 1, looks like a BOM."
  - "estimate our cloud carbon footprint for the ESG report"
  - "need virus scanning on files customers attach in support chat"
  - "prometheus exporter for the office door badge system, facilities asked nicely"
  - "loan-engine needs a gRPC port added to its Service. The new affordability calculator will call it. Dev only for now."
  - "Should we use Temporal or stay with hand-rolled state machines for the mortgage application flow?"
  - "savings-pots is trying out a leaderboard. they want a small new redis in dev, nothing fancy"
  - "my kubeconfig has 14 contexts with awful arn names, help me tidy it"
  - "Three graduates start on Monday. Put together a first-week reading list and a starter task each."
  - "set up protobuf linting with buf"
  - "dispute-desk uploads over 10MB get a 413, they need 25"
  - "quicksight embedded dashbaord says domain not allowed"
  - "Customer sent a subject access request. Which systems do we need to export from, and is there a script?"
  - "opensearch synonyms for the help centre search, 'overdraught' should find overdraft"
  - "want a slack command that opens an incident channel and a video bridge"
  - "our AWS enterprise support contract is up, prep questions for the account manager"
  - "Pact broker for contract tests between mobile-bff and savings-pots: host it or buy it?"
  - "the EFS mount for the CMS gives permission denied after they changed the container uid"
  - "archive the old hackday repos on github"
  - "We need virtual desktops for the outsourced call centre. Is WorkSpaces or AppStream the better fit for 200 agents?"
  - "glue crawler keeps making a new table per folder"
  - "add next year's bank holidays to the payments-gateway calendar config"
  - "write a script to convert our draw.io architecture diagrams to C4"
  - "The GeoIP database in the ATM finder is from last spring. Can we refresh it automatically?"
  - "fx-rates is adding THB and MXN, needs the currency list updated in all envs"
  - "can we get accessibility checks with axe running against the design system storybook"
  - "eventbridge rule to forward new-customer events to the CRM"
  - "Terraform module for Cognito, the broker portal needs its own user pool."
  - "postgres full text search vs trigram for looking up merchants by name?"
  - "sagemaker notebook won't start, lifecycle script times out on a conda install"
  - "I'm giving a talk on our platform at a meetup. Outline 20 minutes for me, nothing confidential."
  - "deploy wiremock in dev so lending can fake the credit bureau"
  - "Okta wants us to enrol staff in hardware keys, plan the yubikey handout"
  - "the print vendor needs a new PGP public key from us for the PIN letter files"
  - "document our kafka topic naming convention"
  - "exec format error when i run the locally built tools image on the dev cluster, built it on my M3"
  - "Product want to A/B test two onboarding landing pages at the edge. CloudFront function with a cookie?"
  - "jira automation to triage requests from the platform help channel"
  - "session-service is adding passkeys and needs the relying party id configured per environment"
  - "host the new brand fonts and email images on a static assets domain"
  - "The cheque imaging Windows server says its licence activation failed. Error 0xC004F074."
  - "generate changelogs from conventional commits for terraform-modules"
