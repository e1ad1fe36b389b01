# A model-written, model-labelled set for the similar-work benchmark. Nothing here is real work.
# A maker of hospital software that runs on Azure and in two data centres of its own, dc-north and dc-south.
work:
  - task: "Find out why hl7-bridge MLLP connections from hospitals drop overnight"
    ticket: "INC-2041"
    repos: ["hl7-bridge", "azure-network"]
    outcomes:
      - "Feeds that go quiet for more than four minutes are silently dropped by the internal Azure Load Balancer. The sender keeps a half-open socket, so the next ADT message waits for an ACK that never comes."
      - "Raised the idle timeout to 30 minutes, enabled TCP reset on idle and set a 60 second keepalive on the listener."
      - "No drops in two nights at the three affected sites. The Conduit team still has to tell them to remove their restart scripts."
    decisions:
      - "Keepalive on our side, because hospitals need a change request to touch their interface engines."
    reworded: "back to the hl7-bridge sockets getting cut during the night, did the keepalive hold?"
    symptom: "A small hospital says their first admission message after a quiet spell hangs with no ack until they bounce the interface."

  - task: "Upgrade the production AKS clusters from 1.29 to 1.31"
    ticket: "PLAT-1182"
    repos: ["aks-clusters", "fleet-config"]
    outcomes:
      - "Both control planes are on 1.31, by way of 1.30. All West Europe node pools are done."
      - "The apps pool in North Europe is still on 1.30: slotwise has one replica and a PodDisruptionBudget with minAvailable 1, which blocks the drain."
    decisions:
      - "Max surge of 33% so that each pool fits in the two-hour window agreed with customers."
    reworded: "let's finish the kubernetes version bump on prod aks"
    symptom: "one north europe pool is still a minor behind its control plane because a node wouldn't drain"

  - task: "Cut Log Analytics ingestion cost for the production workspace"
    ticket: "FIN-214"
    repos: ["observability"]
    outcomes:
      - "ContainerLogV2 and kube-audit made up 71% of 410 GB a day."
      - "Switched to kube-audit-admin, moved container logs to the Basic plan and filtered health probe lines in a data collection rule. Now at 190 GB a day."
      - "Left: pick a commitment tier after a month at the new volume."
    decisions:
      - "No daily cap, since it would blind us in the middle of an incident."
    reworded: "I want to carry on bringing down what we pay for Log Analytics. Where did the daily volume end up?"
    symptom: "finance asking why storing our logs costs more than running the apps"

  - task: "Stop patient identifiers leaking into fhir-gateway telemetry"
    ticket: "SEC-640"
    repos: ["fhir-gateway", "telemetry-dotnet"]
    outcomes:
      - "Search requests were recorded in Application Insights with the full query string, including family name, birth date and medical record number."
      - "Added a telemetry processor that keeps parameter names and redacts their values, with tests. Released in telemetry-dotnet 4.2 and deployed."
      - "Submitted a purge for the 90 days already stored; it is still pending. The privacy office has the list of accounts that could read the data."
    decisions:
      - "Allow-list of safe parameters instead of a deny-list, because new search parameters appear with each release."
    reworded: "pick up the PHI redaction for fhir-gateway in app insights, need to check the purge went thru"
    symptom: "Privacy office says surnames and dates of birth are readable in our recorded request URLs."

  - task: "Move Azure Pipelines Linux agents from static VMs to autoscaled pods"
    repos: ["build-agents"]
    outcomes:
      - "Agents now run as KEDA ScaledJobs on the tools cluster, from 2 to 40. Morning queue time fell from 25 minutes to under 2."
      - "The six old VMs are deallocated and can be deleted next week."
    decisions:
      - "One job per pod, so that nothing is left over from the previous build."
    reworded: "Last week we put the linux build agents on KEDA. I'd like to carry on with that. Think the old machines were still hanging around?"
    symptom: "builds sit queued every morning"

  - task: "Investigate wardview SQL Server availability group lag between the data centres"
    ticket: "INC-2057"
    repos: ["sql-maintenance"]
    outcomes:
      - "The Sunday index rebuild writes 280 GB of log, and the asynchronous replica in dc-south falls up to 50 minutes behind, against an RPO of 5."
      - "Changed the job to resumable rebuilds of indexes over 40% fragmented, pausing when the send queue passes 2 GB. Peak lag last run was 3 minutes."
    decisions:
      - "Stayed on asynchronous commit: 9 ms between sites is too much to add to every chart write."
    reworded: "Can we look again at the wardview Always On secondary falling behind?"
    symptom: "every sunday the standby copy of the charting database is nearly an hour stale and we breach RPO"

  - task: "Make ExpressRoute fail over to the backup VPN for dc-north"
    ticket: "NET-388"
    repos: ["dc-network", "azure-network"]
    outcomes:
      - "During carrier maintenance, traffic to Azure was black-holed for three minutes while the BGP hold timer ran out, then came back asymmetric."
      - "Enabled BFD on the private peering and corrected local preference on both edge routers. A controlled test switched over in 4 seconds."
      - "dc-south has the same configuration and needs its own change window."
    decisions: []
    reworded: "need to repeat the expressroute to vpn fallback fix in dc-south"
    symptom: "When the carrier takes our private circuit down we lose the cloud for minutes, even though there is a standby tunnel."

  - task: "Replace standing Owner roles on production subscriptions with PIM"
    ticket: "SEC-602"
    repos: ["entra-config"]
    outcomes:
      - "Converted 23 permanent Owner and Contributor assignments to eligible ones, with four-hour activation, MFA and a justification."
      - "Four assignments of the Prism team remain until they name their approvers."
    decisions:
      - "On-call engineers activate without approval so that night incidents are not held up."
    reworded: "where were we with just-in-time elevation for the prod subs"
    symptom: "auditor doesn't like that twenty-odd people have full admin on production around the clock"

  - task: "Build a dev container for the dosetrack repo"
    repos: ["dosetrack"]
    outcomes:
      - "Added a devcontainer with the .NET SDK, SQL Server, Azurite and a seeded drug catalogue. Clone to running app takes 12 minutes. SQL Server is slow under emulation on ARM laptops."
    decisions: []
    reworded: "dosetrack devcontainer, more tweaks"
    symptom: "New joiners on the medication app lose two days getting it to run on their laptops."

  - task: "Tier old DICOM studies in scanvault blob storage to cheaper tiers"
    ticket: "FIN-231"
    repos: ["scanvault-infra"]
    outcomes:
      - "All 1.4 PB sat in Hot, though under 2% of reads touch studies older than 180 days."
      - "Added lifecycle rules by last access: Cool after 90 days, Cold after a year. Applied to two of nine accounts; expected saving is about 15k euros a month for all nine."
      - "The other seven wait for finance to accept the one-off transaction charge."
    decisions:
      - "No Archive tier: radiologists need priors in seconds and rehydration takes hours."
    reworded: "Roll out the scanvault lifecycle policy to the remaining storage accounts, finance said ok."
    symptom: "we're paying top rate to keep years-old x-rays and CTs that nobody opens"

  - task: "Debug labrelay pods being OOMKilled on large reports"
    ticket: "INC-2063"
    repos: ["labrelay"]
    outcomes:
      - "Pathology results carry base64 PDFs of up to 80 MB, which the parser copied five times in memory. Redelivery then killed each replica in turn."
      - "Raised the limit to 2 GiB and set prefetch to 1. A PR that streams attachments to disk is in review with the Conduit team."
    decisions:
      - "Did not cap message size, because a rejected result is a clinical risk."
    reworded: "labrelay running out of memory again - what happened to the streaming PR?"
    symptom: "exit code 137 on the results service whenever pathology sends a huge pdf"

  - task: "Automate renewal of the public TLS certificates for kinport"
    ticket: "PLAT-1204"
    repos: ["kinport-infra"]
    outcomes:
      - "Moved 31 of 38 hospital-branded domains from hand-uploaded PFX files to Front Door managed certificates."
      - "Seven hospitals have yet to add the validation TXT record. The earliest of their certificates expires in 40 days."
    decisions:
      - "Managed certificates over our own ACME job, as there is no private key for us to handle."
    reworded: "which kinport custom domains still aren't on auto-renewing certs?"
    symptom: "I never want to upload a pfx by hand again because patients got a browser warning on their hospital's portal"

  - task: "Split the monolithic Terraform state for the landing zone"
    ticket: "PLAT-1150"
    repos: ["landing-zone"]
    outcomes:
      - "One state held 3,100 resources; a plan took 19 minutes and locked everyone else out."
      - "Carved out connectivity, identity and management using removed and import blocks, with nothing recreated. Each now plans in under 3 minutes."
      - "Shared data services are still in the old state."
    decisions:
      - "Stacks find each other through data sources instead of remote state, which keeps state access narrow."
    reworded: "keep breaking up the big landing-zone tfstate into smaller stacks"
    symptom: "a one line infra change takes 20 min to plan and everyone else sits waiting on the lock"

  - task: "Upgrade the dc-south vSphere cluster from 7 to 8"
    ticket: "DC-512"
    repos: []
    outcomes:
      - "vCenter and 10 of 14 ESXi hosts are on 8.0 U3."
      - "The last four fail the compatibility check on their Fibre Channel HBAs. Replacement cards are on order."
    decisions:
      - "Holding VM hardware versions where they are until all hosts match, to keep vMotion working."
    reworded: "The HBAs arrived, so let's get the remaining ESXi hosts onto 8."
    symptom: "four hypervisors in south are stuck on the old release due to unsupported fibre cards"

  - task: "Reduce alert noise for the Bedrock on-call rotation"
    repos: ["alert-rules"]
    outcomes:
      - "Of 312 pages in 30 days, 41 needed action. Deleted 18 CPU and restart rules, turned 11 into tickets and added Alertmanager inhibition for node-down. Review again in two weeks."
    decisions:
      - "A page must have a runbook and a user impact."
    reworded: "time for the follow-up on pruning noisy pages"
    symptom: "woken up nightly for nothing"

  - task: "Fix connection exhaustion on the slotwise PostgreSQL server"
    ticket: "INC-2070"
    repos: ["slotwise", "data-infra"]
    outcomes:
      - "At 08:00, when clinics open, the API scales to 30 pods with a pool of 50 each, against max_connections of 859."
      - "Enabled the built-in PgBouncer on the Flexible Server in transaction mode and cut the pool to 10. Peak is now 140 server connections."
      - "The reminder worker still connects directly because it uses session advisory locks."
    decisions:
      - "Pooling instead of a bigger SKU; CPU never passed 35%."
    reworded: "slotwise pgbouncer follow up, one worker was still bypassing it"
    symptom: "Appointment booking fell over right as clinics opened. FATAL: remaining connection slots are reserved"

  - task: "Sign container images and enforce signatures at admission"
    ticket: "SEC-655"
    repos: ["pipeline-templates", "fleet-config"]
    outcomes:
      - "The shared build template signs with Notation using a Key Vault key. Ratify and Gatekeeper verify: deny in staging, audit in production."
      - "Nine third-party images are unsigned and have to be imported and signed before production can deny."
    decisions:
      - "Notation over keyless cosign, so that image names do not go to a public transparency log."
    reworded: "Ready to flip image signature verification from audit to deny in prod?"
    symptom: "need to guarantee the clusters only run containers that really came out of our own builds"

  - task: "Fix private endpoint DNS resolution from the data centres"
    ticket: "NET-401"
    repos: ["azure-network", "dc-ansible"]
    outcomes:
      - "On-premises servers resolved storage and Key Vault names to public addresses and were refused by the resource firewalls."
      - "Deployed a DNS Private Resolver inbound endpoint in the hub and added conditional forwarders on the domain controllers. Removed hosts file workarounds from 17 servers."
    decisions:
      - "Managed resolver instead of two forwarder VMs that we would have to patch."
    reworded: "more on getting on-prem to resolve the privatelink zones"
    symptom: "nslookup of our storage account gives a public IP from a dc-north box but a 10.x one from inside azure, and we get 403s"

  - task: "Run the quarterly restore test of the claimforge database"
    ticket: "GRC-118"
    repos: ["runbooks"]
    outcomes:
      - "Restored 2.3 TB to a point in time on an isolated host in 5h10m, against an RTO of 4 hours. CHECKDB was clean."
      - "Seventy minutes went on locating the TDE certificate. Added that step to the runbook and filed the evidence; a rerun is needed."
    decisions:
      - "Recorded the test as failed instead of subtracting the delay."
    reworded: "schedule the rerun of the claimforge backup recovery drill"
    symptom: "Compliance wants proof we can get the billing data back inside four hours. Last attempt overran."

  - task: "Migrate workloads from AAD Pod Identity to Workload Identity"
    ticket: "PLAT-1166"
    repos: ["fleet-config", "service-chart"]
    outcomes:
      - "Created federated credentials and annotated service accounts for 26 of 28 workloads."
      - "scribeline and the claimforge exporter need a newer Azure Identity SDK. The NMI DaemonSet can go after that."
    decisions:
      - "Skipped the migration sidecar, as it would have become permanent."
    reworded: "last two apps to move over to workload identity, let's do them"
    symptom: "what's still stopping us deleting that deprecated nmi daemonset?"

  - task: "Stabilise the flaky kinport Playwright suite in CI"
    repos: ["kinport"]
    outcomes:
      - "Parallel shards shared one test patient and cancelled each other's appointments. Each worker now creates its own."
      - "Failures on unchanged code fell from 28% to 3%. Two video visit tests are quarantined for the Lantern team."
    decisions:
      - "Retries stay at one so that new races remain visible."
    reworded: "kinport e2e flakiness agian, round two"
    symptom: "portal browser tests randomly red"

  - task: "Work through the pagewell Service Bus dead-letter backlog"
    ticket: "INC-2078"
    repos: ["pagewell"]
    outcomes:
      - "11,400 clinician notifications were dead-lettered with MaxDeliveryCountExceeded. The push provider slowed down and handlers outlived the 30 second message lock."
      - "Enabled lock renewal, put a 10 second timeout on the provider call and added an alert on dead-letter depth."
      - "The provider confirmed a regional slowdown from 02:10 to 05:40. Wards fell back to phoning, and no other subscription on the topic was affected."
      - "Replayed the 620 messages under an hour old and exported the rest for the clinical safety review, which is still open."
    decisions:
      - "Did not replay stale notifications, since a day-old critical alert would mislead ward staff."
    reworded: "What did we do with the rest of the messages in the pagewell DLQ?"
    symptom: "thousands of push alerts never reached doctors' phones and safety review wants the list"

  - task: "Shut down non-production VMs and clusters outside working hours"
    repos: ["cost-automation"]
    outcomes:
      - "A tag-driven runbook stops 84 VMs and three AKS clusters at 20:00 and starts them at 06:30 on weekdays. Saves about 9k euros a month."
    decisions:
      - "Customer training environments are exempt because night shift nurses use them."
    reworded: "need to adjust the evening auto-stop schedule for dev and test"
    symptom: "test boxes billing all weekend"

  - task: "Roll out OpenTelemetry tracing across the medication order path"
    ticket: "OBS-274"
    repos: ["wardview", "dosetrack", "observability"]
    outcomes:
      - "Traces now run from wardview through the order queue into dosetrack and land in Tempo. The traceparent is carried in message properties."
      - "The pharmacy dispensing adapter is not instrumented, so traces end there."
    decisions:
      - "Tail sampling keeps all errors, everything over two seconds and 5% of the rest."
    reworded: "add otel spans to the last hop of the med ordering flow"
    symptom: "I want to follow one prescription from the doctor's click to the pharmacy and see which hop eats the time."

  - task: "Replace the Windows Server 2012 R2 print servers"
    repos: ["dc-ansible"]
    outcomes:
      - "Built two Server 2022 hosts and migrated 340 wristband and specimen label queues behind the existing DNS alias."
      - "Twenty-two older Zebra queues have no signed driver and remain on one legacy host."
    decisions:
      - "Fresh builds, because an in-place upgrade offers no quick way back."
    reworded: "carry on moving print queues off 2012r2"
    symptom: "an out-of-support windows box is only alive because some wristband printers have no signed driver"

  - task: "Tune WAF rules that block clinical note submissions"
    ticket: "INC-2082"
    repos: ["edge-config"]
    outcomes:
      - "Application Gateway SQL injection rules 942130 and 942440 matched ordinary shorthand in free text, such as double dashes and comparisons."
      - "Added exclusions for those two rules on the noteText field, for the notes path only. Blocks went from 200 a day to none."
    decisions:
      - "Stayed in Prevention mode; the endpoint uses parameterised queries, so a narrow exclusion is safe."
    reworded: "got another waf false positive on the notes endpoint, can we extend the exclusions"
    symptom: "Nurses get 403 Forbidden saving a handover entry, but only if the text has things like -- or BP<90 in it."

  - task: "Rotate the storage key that was committed to the claimforge repo"
    ticket: "SEC-671"
    repos: ["claimforge"]
    outcomes:
      - "The key had been in an appsettings file for 19 days. Regenerated both keys; storage logs show no access from unknown addresses."
      - "Moved the app to a managed identity and turned on push protection. Disabling shared key access is still to do."
    decisions:
      - "No history rewrite, as the key is dead and 60 branches are open."
    reworded: "finish cleaning up after the leaked claimforge storage key"
    symptom: "someone pushed a live credential in the billing app's config, did we ever confirm nobody used it?"

  - task: "Fix Prometheus memory growth caused by high-cardinality metrics"
    repos: ["observability", "bedflow"]
    outcomes:
      - "bedflow put the encounter ID in a histogram label, creating 6 million series. Dropped it at scrape time, fixed the code and set a sample limit per target."
      - "Memory is down from 58 GB to 14 GB."
    decisions: []
    reworded: "check on the prometheus series explosion from bedflow"
    symptom: "metrics server kept eating RAM and crashing, dashboards full of gaps, some label with an id in it?"

  - task: "Automate site-to-site VPN onboarding for new hospitals"
    ticket: "NET-415"
    repos: ["customer-vpn"]
    outcomes:
      - "Wrote a Terraform module that takes one YAML file per hospital and creates the connection, IPsec policy and NAT rules, plus a parameter sheet for the customer's IT staff."
      - "Used for two new sites. The 46 existing tunnels are not imported yet."
    decisions:
      - "Always NAT the customer side, because most hospitals use overlapping private ranges."
    reworded: "let's import the existing customer tunnels into the new vpn module"
    symptom: "Connecting each new customer's network to ours is a week of portal clicking, and their address ranges always clash."

  - task: "Upgrade RabbitMQ in the data centres to 4.x and move to quorum queues"
    ticket: "PLAT-1219"
    repos: ["dc-ansible", "labrelay"]
    outcomes:
      - "Version 4 removes classic queue mirroring, so 57 queues had to be converted first. Shovelled them into a new vhost as quorum queues."
      - "dc-south is on 4.1. dc-north is converted but still runs 3.13."
    decisions:
      - "Set the delivery limit explicitly, as the new default of 20 would discard messages where there is no dead-letter exchange."
    reworded: "rabbit 4 in dc-north is next"
    symptom: "our on-prem broker relied on mirroring that the next major removes, how far did we get?"

  - task: "Clean up old images in the container registry"
    repos: ["cost-automation"]
    outcomes:
      - "A weekly ACR purge task deletes untagged manifests and PR tags older than 30 days. Size went from 11 TB to 2.4 TB."
    decisions:
      - "Release tags are locked and kept, for medical device traceability."
    reworded: "that job we set up to prune stale tags from ACR, i want to keep things a bit longer. can you pull it up"
    symptom: "terabytes of ancient docker builds"

  - task: "Diagnose clock drift on the dc-north application servers"
    ticket: "INC-2049"
    repos: ["dc-ansible"]
    outcomes:
      - "The GPS time appliance had lost its antenna signal, and some guests were also syncing from their hosts. Servers were up to 94 seconds apart."
      - "Gave chrony four sources, disabled host time sync and added an offset alert at 500 ms."
      - "Sent clinical safety the window in which medication timestamps are unreliable. The antenna repair is pending."
    decisions:
      - "Slewed the clocks instead of stepping them, so that no record goes back in time."
    reworded: "ntp problem in north: antenna is fixed, can we check the offsets"
    symptom: "Some doses show as given a minute before they were ordered, depending on which server wrote the row."

  - task: "Set up time-limited vendor access to the imaging servers through Bastion"
    ticket: "SEC-618"
    repos: ["entra-config", "scanvault-infra"]
    outcomes:
      - "The viewer vendor's engineers now request an eight-hour access package as guests and connect through Azure Bastion with session recording."
      - "Disabled their shared local account and removed the remote desktop agent from six servers."
    decisions:
      - "Prism approves each request, since they know when a support case is open."
    reworded: "Back on the bastion setup for the imaging supplier's support staff."
    symptom: "an outside company had one shared login to the radiology machines, any time they liked, and we couldn't see what they did"

  - task: "Speed up the wardview .NET build"
    repos: ["wardview", "pipeline-templates"]
    outcomes:
      - "PR builds went from 41 to 16 minutes by caching NuGet packages on the lock files, dropping a second compile in the publish step and splitting tests four ways."
      - "Analyzers still account for 5 minutes."
    decisions:
      - "Release builds stay uncached so that they are reproducible from clean."
    reworded: "can we shave more time off wardview ci? analyzers were next iirc"
    symptom: "compile and test on the charting monolith takes 40 mins per pull request"

  - task: "Resolve Cosmos DB throttling in audit-ledger"
    ticket: "INC-2091"
    repos: ["audit-ledger", "data-infra"]
    outcomes:
      - "The container is partitioned by tenant, and the largest hospital group saturates one physical partition at shift change while overall RU use is 20%."
      - "Created a container with a hierarchical key of tenant and user, and started a change feed copy. It is 60% done; cutover remains."
      - "No events were lost, as writers retry from the queue."
    decisions:
      - "Repartitioned, because more RUs cannot lift the limit of a single partition."
    reworded: "is the audit-ledger copy to the new cosmos partition key finished? want to cut over"
    symptom: "429 Request rate is large when writing who-viewed-which-record events, only for our biggest customer at shift change"

  - task: "Enforce owner and cost-centre tags with Azure Policy"
    repos: ["landing-zone"]
    outcomes:
      - "Untagged resource groups are denied. Unallocated spend fell from 38% to 6%; fourteen groups remain unclaimed."
    decisions: []
    reworded: "mandatory tagging policy - chase the leftovers"
    symptom: "whose cloud spend is whose?"

  - task: "Fix SNAT port exhaustion on claimforge calls to the clearing house"
    ticket: "INC-2066"
    repos: ["azure-network", "claimforge"]
    outcomes:
      - "The month-end batch opened a new HTTP connection per claim and used up the 1,024 outbound ports per node."
      - "Attached a NAT Gateway with two addresses, which the clearing house has allow-listed. A PR to reuse connections is open."
    decisions:
      - "NAT Gateway allocates ports on demand, so we need not retune when the pool grows."
    reworded: "Follow up on claimforge running out of outbound ports and the nat gateway we added."
    symptom: "insurance submissions time out on connect during the month end run, but the other side says they never see the attempts"

  - task: "Generate synthetic patient data for staging"
    repos: ["synth-patients"]
    outcomes:
      - "A Synthea-based job loads 50,000 invented patients with encounters, labs and prescriptions each week."
      - "Deleted the masked production copy. Neonatal and multi-year oncology cases are still missing."
    decisions:
      - "Generated data over masking, because free text cannot be masked reliably."
    reworded: "add the missing case types to the fake patient generator"
    symptom: "QA need realistic charts to test with and we're no longer allowed to copy them from prod"

  - task: "Define SLOs and burn-rate alerts for fhir-gateway"
    ticket: "OBS-260"
    repos: ["alert-rules", "observability"]
    outcomes:
      - "Agreed on 99.9% availability and 95% of reads under 400 ms over 30 days. Added recording rules, multi-window alerts and an error budget dashboard."
      - "Conduit has not yet signed the error budget policy."
    decisions:
      - "Bulk export is outside the latency objective because it is asynchronous."
    reworded: "fhir-gateway error budget work, what's outstanding?"
    symptom: "Product wants a number for how reliable the interop API is, and a warning when we're on course to miss it for the month."

  - task: "Make the data centre Veeam backups immutable"
    ticket: "SEC-630"
    repos: ["dc-ansible"]
    outcomes:
      - "Built a hardened Linux repository at each site with a 30-day lock, and a copy job to Blob storage with version-level immutability."
      - "Confirmed that a backup administrator cannot delete a test restore point. The backup server itself still has to leave the domain."
    decisions:
      - "Thirty days is the most that fits on the current disks."
    reworded: "continue the veeam hardened repo work"
    symptom: "could ransomware wipe our backups?"

  - task: "Migrate from ingress-nginx to Gateway API"
    ticket: "PLAT-1240"
    repos: ["fleet-config", "service-chart"]
    outcomes:
      - "Envoy Gateway runs alongside the old controller, and the shared chart can render HTTPRoutes. 19 of 33 hosts have moved."
      - "Five of the rest rely on configuration snippets that need rewriting by hand."
    decisions:
      - "Envoy Gateway, because it runs the same way in Azure and on premises."
    reworded: "convert the next batch of ingresses to httproutes"
    symptom: "The controller that fronts our clusters is being retired upstream. How many hostnames still depend on it?"

  - task: "Investigate bedflow Redis evictions logging users out"
    ticket: "INC-2085"
    repos: ["bedflow", "data-infra"]
    outcomes:
      - "Sessions shared a cache with ward snapshots that had no TTL, so volatile-lru could only evict the sessions."
      - "Gave snapshots a ten-minute TTL and moved sessions to their own instance. No evictions since."
    decisions: []
    reworded: "We looked at bedflow sessions being pushed out of Redis a few days ago. Can you check whether it has happened since? Support is asking."
    symptom: "bed managers randomly signed out"

  - task: "Set up Renovate for the infrastructure repos"
    repos: ["renovate-config"]
    outcomes:
      - "Self-hosted Renovate runs on Mondays over 14 repos, grouping Helm chart and Terraform provider updates. Patch updates merge automatically outside production."
    decisions:
      - "Releases must be seven days old before we take them."
    reworded: "onboard a few more repos to renovate"
    symptom: "our chart and provider pins go stale unless someone remembers, wanted a bot raising the PRs"

  - task: "Plan and rehearse the dosetrack failover from dc-north to dc-south"
    ticket: "GRC-125"
    repos: ["runbooks", "dosetrack"]
    outcomes:
      - "The rehearsal took 52 minutes against a target of 30. The database moved in 4 minutes; the rest went on a one-hour DNS TTL and a drug interaction licence server that exists only in dc-north."
      - "Lowered the TTL to 60 seconds and rewrote the runbook in the order actually followed."
      - "Ward tablets reconnected without help, but the dispensing cabinets cached the old address and had to be restarted one by one, which is now a listed step."
      - "Left: obtain a second licence for dc-south and repeat the exercise."
    decisions:
      - "Failover stays a human decision, since two live medication records would be worse than a short outage."
    reworded: "Let's prep the second dosetrack DR exercise now that the extra licence is here."
    symptom: "if we lost the whole north site, could nurses be back on the drug round within half an hour?"

  - task: "Add default-deny network policies to the production namespaces"
    ticket: "SEC-648"
    repos: ["fleet-config"]
    outcomes:
      - "Derived allow rules from two weeks of Cilium flow logs. Enforced in 15 of 21 namespaces."
      - "The integration namespaces are waiting on a list of legitimate destinations."
    decisions:
      - "Ingress first and egress later, to keep each rollout easy to undo."
    reworded: "six namespaces still need the deny-all netpol"
    symptom: "any pod can reach any other pod"

  - task: "Right-size the scribeline GPU node pool"
    ticket: "FIN-240"
    repos: ["aks-clusters", "scribeline"]
    outcomes:
      - "Six A100 nodes averaged 11% utilisation. The speech model meets its latency target on T4s."
      - "Now runs on two to eight T4 nodes scaled on queue depth, at 70% lower cost."
    decisions:
      - "A floor of two nodes, because a cold start takes nine minutes."
    reworded: "how are the smaller gpus working out for scribeline"
    symptom: "dictation hardware pricey, mostly idle"

  - task: "Move hospital SFTP drops to Azure Blob SFTP"
    repos: ["file-intake"]
    outcomes:
      - "Created local users and containers for 29 senders, with Event Grid triggering the import instead of a cron poll. 21 have switched."
      - "Eight senders pin the old host key or use ciphers that the service does not offer."
    decisions:
      - "Key authentication only; no passwords were carried over."
    reworded: "who hasn't cut over to the new sftp endpoint yet"
    symptom: "I'd like to switch off the ancient VM that customers upload their nightly CSV files to."

  - task: "Find the cause of slow patient search in Elasticsearch"
    ticket: "INC-2074"
    repos: ["patient-index"]
    outcomes:
      - "A new name query used leading wildcards across 900 tiny shards, taking p95 to 7 seconds."
      - "Reindexed into 24 shards with an n-gram field and swapped the alias. p95 is 180 ms. The old indices can be deleted after a week."
    decisions:
      - "Kept the phonetic analyser, which reception staff rely on."
    reworded: "wrap up the elastic reindex we did for search latency"
    symptom: "surname lookup takes forevr"

  - task: "Switch Azure DevOps service connections to federated credentials"
    repos: ["entra-config", "pipeline-templates"]
    outcomes:
      - "Converted 34 of 37 service connections to OIDC and deleted their client secrets. Three are used by an old marketplace task that cannot use federation."
    decisions: []
    reworded: "remaining ADO service connections that aren't on oidc"
    symptom: "deploys used to die once a year with AADSTS7000222: The provided client secret keys are expired. are any still exposed to that?"

  - task: "Automate monthly OS patching for the on-premises Linux fleet"
    ticket: "DC-520"
    repos: ["dc-ansible"]
    outcomes:
      - "Enrolled 212 RHEL servers in Azure Arc and Update Manager, in three rings a week apart, with scripts that drain each from the load balancer first."
      - "The first two rings ran cleanly. Database hosts are still patched by hand."
    decisions:
      - "The two sites are never patched on the same night."
    reworded: "Picking up the scheduled RHEL updates for the DC servers. Two rings had gone through when we stopped. What about the third?"
    symptom: "we burn a saturday every month sshing into 200 servers to run dnf update and reboot"

  - task: "Create preview environments for kinport pull requests"
    repos: ["kinport", "fleet-config"]
    outcomes:
      - "Each labelled PR gets a namespace and a URL under preview.example.com, with stubbed backends, removed on merge or after five days."
      - "Sign-in uses a mock provider for now."
    decisions:
      - "Opt-in by label to keep the dev cluster small."
    reworded: "per-PR ephemeral envs for kinport, want real login working next"
    symptom: "Designers want to click through a portal change before it's merged without running anything locally."

  - task: "Track down stalled image transfers over the new inter-site link"
    ticket: "NET-422"
    repos: ["dc-network"]
    outcomes:
      - "The replacement circuit carries 1500-byte frames while the storage VLAN uses 9000, and a firewall dropped the ICMP messages needed for path MTU discovery."
      - "Clamped MSS and allowed ICMP type 3 code 4. The 6 TB scanvault replication backlog cleared overnight."
      - "Asked the carrier for jumbo frames."
    decisions:
      - "Clamping at the edge avoids changing the MTU on 40 hosts."
    reworded: "carrier says jumbo frames are enabled between the DCs, can we undo the mss clamp?"
    symptom: "ping and ssh between north and south are fine but any big file copy freezes right after it starts"

  - task: "Automate the quarterly access review evidence for ISO 27001"
    ticket: "GRC-131"
    repos: ["compliance-evidence"]
    outcomes:
      - "A scheduled job exports Entra groups, Azure DevOps permissions and SQL logins, compares them with the HR roster and produces a sign-off sheet for each manager."
      - "The first run found nine accounts belonging to leavers, now disabled."
    decisions:
      - "It reports only and never removes access, because the roster omits contractors."
    reworded: "next quarter's user access recertification is due, let's run the export we built"
    symptom: "every three months i spend days screenshotting who is in which group for the auditors"

  - task: "Stop CoreDNS timeouts in the production clusters"
    repos: ["fleet-config", "service-chart"]
    outcomes:
      - "With ndots at 5, every external lookup became ten queries, and UDP packets were dropped at peak."
      - "Deployed a node-local DNS cache and set ndots to 2 in the shared chart. Query load fell by 85%."
    decisions: []
    reworded: "coredns / node local cache, picking this up again"
    symptom: "random calls from pods take exactly 5s longer, sometimes getaddrinfo EAI_AGAIN"

  - task: "Buy reservations and a savings plan for steady production compute"
    repos: []
    outcomes:
      - "Ninety days of usage support three-year reservations for the SQL VMs and a one-year savings plan covering 70% of the remaining baseline, saving about 21k euros a month."
      - "The proposal is with finance; nothing has been bought."
    decisions:
      - "A savings plan for the cluster nodes, because their VM family is likely to change."
    reworded: "update the numbers in the reserved instance proposal"
    symptom: "We pay on-demand prices for servers that haven't been off in two years. What would committing get us?"

  - task: "Upgrade Keycloak from 21 to 26 for clinician sign-in"
    ticket: "PLAT-1228"
    repos: ["clinician-auth"]
    outcomes:
      - "Staging is upgraded; the schema migration took 11 minutes on a copy of production. Ported the login theme."
      - "The badge-tap authenticator fails to load because it still imports javax packages. Production waits on that."
    decisions:
      - "Blue-green with a cloned database, since the migration cannot be reversed."
    reworded: "I've got a free afternoon, so let's get back to moving Keycloak to 26. Staging was done I think, prod wasn't."
    symptom: "tap-to-login plugin throws NoClassDefFoundError javax/ws/rs on the new identity server in staging"

  - task: "Add synthetic checks and a public status page"
    ticket: "OBS-290"
    repos: ["status-page", "observability"]
    outcomes:
      - "Scripted sign-in probes run every minute from three locations and feed status.example.com, which has one component per product."
      - "Email subscriptions work. Incident wording templates are with the support team."
    decisions:
      - "Hosted outside our Azure tenant so that it stays up when we do not."
    reworded: "more work on the customer facing status site and its probes"
    symptom: "hospital IT desks flood support with calls during an outage since they have nowhere to see if it's us"

  - task: "Free up space on the dc-north SAN"
    repos: []
    outcomes:
      - "Deleted forgotten snapshots and LUNs; thin pool down from 93% to 71%."
    decisions: []
    reworded: "north SAN capacity cleanup, anything else we can reclaim?"
    symptom: "storage array nearly full"

  - task: "Fix kinport appointment emails landing in spam"
    ticket: "INC-2096"
    repos: ["public-dns"]
    outcomes:
      - "A newly added include took the SPF record past ten lookups, and DKIM was signing with the provider's domain, so DMARC failed."
      - "Moved sending to notify.example.com with its own SPF and aligned DKIM. The pass rate is 99.6%."
      - "The DMARC policy can go to reject after a month of clean reports."
    decisions:
      - "A separate subdomain, so that marketing changes cannot break patient mail."
    reworded: "dmarc reports for the kinport mails look clean, tighten the policy?"
    symptom: "patient reminders going to junk"

  - task: "Run database migrations as a gated step before slotwise deploys"
    repos: ["slotwise", "pipeline-templates"]
    outcomes:
      - "Flyway ran at pod start, and the liveness probe killed long migrations halfway through."
      - "It now runs once in its own pipeline stage, with a lock timeout and an approval for destructive statements. The app's database role lost its DDL rights."
    decisions:
      - "Expand-and-contract changes only, so that the previous version can always run."
    reworded: "go back to pulling flyway out of slotwise startup and into the pipeline"
    symptom: "scheduling releases crashloop with a half applied schema change whenever an ALTER takes too long"

  - task: "Build a service catalogue in Backstage"
    repos: ["dev-portal"]
    outcomes:
      - "Backstage is running with Entra sign-in and discovers catalog-info files. 48 of 73 services list a team, runbook and on-call rota; PRs are open for the others."
    decisions:
      - "Catalogue only for now; templates can wait until people use it."
    reworded: "get the rest of the services registered in backstage"
    symptom: "nowhere to look up who owns a service"

  - task: "Disable TLS 1.0 and 1.1 on the device integration endpoints"
    ticket: "SEC-662"
    repos: ["edge-config"]
    outcomes:
      - "Thirty days of F5 logs show only two hospitals still using the old protocols, both from infusion pump gateways."
      - "Eleven of twelve virtual servers now require TLS 1.2. The two sites use a legacy listener restricted by source address until their firmware is updated."
    decisions:
      - "A dated exception instead of a hard cutoff, because pump data feeds the patient chart."
    reworded: "can we close the last legacy tls listener for devices yet"
    symptom: "scanner still flags obsolete protocol versions on the VIP that the infusion pumps talk to"

  - task: "Fix the nightly Data Factory load into the reporting warehouse"
    ticket: "DATA-177"
    repos: ["reporting-etl"]
    outcomes:
      - "Full copies of the encounter tables had grown to seven hours on a single self-hosted integration runtime, finishing after 09:00."
      - "Switched the five largest tables to incremental loads with change tracking and added a second runtime node. It now finishes by 03:30."
    decisions:
      - "Kept a monthly full reload to catch drift."
    reworded: "make more of the ADF overnight tables incremental"
    symptom: "Hospital managers open their occupancy reports at 8am and still see the figures from the day before."

  - task: "Move the remaining TFVC projects to Git"
    repos: ["theatre-planner", "legacy-reports"]
    outcomes:
      - "Converted both projects with git-tfs, keeping full history and moving installers to LFS. The originals are read-only. The theatre-planner release definition still points at the old path."
    decisions: []
    reworded: "tfvc conversion loose ends"
    symptom: "the operating room app was still on changesets and checkouts so its team couldn't do pull requests"

unrelated:
  - "add a windows node pool to the dev AKS cluster for a proof of concept"
  - "Can you write a Terraform module for Azure AI Document Intelligence? The referrals team wants to OCR letters."
  - "hl7-bridge needs a mapping for a custom Z segment with the ward's phone extension"
  - "kinport needs an apple-app-site-association file served so deep links open the iOS app"
  - "turn on CORS in fhir-gateway for a partner's sandbox origin"
  - "labrelay shows µmol/L as Âµmol/L for one lab, looks like an encoding thing"
  - "The wardview desktop installer fails silently when pushed through Intune. Exit code 1603."
  - "feature flags for dosetrack"
  - "slotwise ics downloads are missing the clinic address"
  - "claimforge invoices render with boxes instead of letters since the base image lost its fonts"
  - "scanvault thumbnails come out inverted for MONOCHROME1 images"
  - "make a kiosk image for the wall screens that show bedflow"
  - "The Apple developer agreement needs accepting before we can ship the next pagewell app build. Who holds that account?"
  - "scribeline team wants somewhere to version their training experiments, mlflow maybe"
  - "how do i add a dutch translation to the keycloak password reset email"
  - "install the postgis extension on the postgres server for the ambulance prototype"
  - "write a redis lua script for a token bucket rate limiter"
  - "Give the Conduit team a read-only login to the RabbitMQ management UI."
  - "get prometheus scraping the UPS and PDU temperatures over snmp"
  - "create a vsphere content library for our install ISOs"
  - "azure devops boards: add a Clinical Hazard work item type with a severity field"
  - "Need a Front Door redirect from the old product brochure URLs to the new marketing site."
  - "change the background and logo on the entra sign-in page for the rebrand"
  - "accidentally deleted a key vault in the sandbox, can it be recovered?"
  - "what's the KQL to draw a map of visitors by country in Log Analytics"
  - "Is Cosmos DB vector search good enough for a guideline chatbot prototype, or should we look at AI Search?"
  - "does service bus support scheduling a message 30 days ahead? designing a survey feature"
  - "SQL Server says Cannot resolve the collation conflict in a query the support team wrote"
  - "ansible-lint is complaining about fqcn everywhere in dc-ansible, fix pls"
  - "our F5 support contract is up, pull the serial numbers for the renewal quote"
  - "export last year's ExpressRoute invoices as PDFs for the VAT return"
  - "Set up Kibana spaces so that the support team can keep their saved views separate."
  - "use playwright to generate the screenshots for the user manual in each language"
  - "publish our shared helm chart's values reference as markdown"
  - "Terraform fmt pre-commit hook fails on windows because of CRLF"
  - "how do I attach an ephemeral debug container to a distroless pod on aks"
  - "kinport accessibility scan in the pipeline, we need a WCAG report for a tender"
  - "The national registry wants a fhir-gateway conformance statement. I think it's served at /metadata. Can you turn it into something a human can read?"
  - "A customer is leaving and wants all their wardview data handed over on an encrypted disk. What's the procedure?"
  - "generate an SBOM for dosetrack for the regulatory submission"
  - "audit-ledger's swagger page 404s"
  - "claimforge needs next year's tariff code tables loaded before january"
  - "add antivirus scanning for photos that patients upload to kinport"
  - "rename the slotwise default branch from master to main"
  - "A research group wants a one-off share of a public teaching dataset from Blob storage. How do I make a SAS link that lasts a week?"
  - "post azure pipelines release notes to a teams channel"
  - "pagewell needs an SMS short code registered for Belgium"
  - "hl7-bridge readme still describes the old module layout, rewrite it"
  - "which open source licences does labrelay pull in? legal is worried about AGPL"
  - "convert the wardview help videos to HLS so they stream"
  - "We got headcount for a senior platform engineer. Draft a job description for me. Keep it under a page and skip the buzzwords."
  - "UPS batteries in row C are due for replacement, help me write the change request"
  - "guest wifi captive portal is broken in the office"
  - "We need to dispose of 60 old hard drives. What should the destruction certificate include?"
  - "There's a pilot coming for home blood pressure cuffs. They speak MQTT and we've never run that. What are the options?"
  - "set up mac minis for the iOS team's xcode signing"
  - "jq to flatten nested json into csv?"
  - "Put together the agenda for the platform team offsite."
  - "register the .nl and .be domains for the new product name"
  - "what would it take to open a region in australia, data residency wise"
  - "iDRAC reports correctable memory errors on DIMM B4, open a warranty case"
  - "write an ADR template"
  - "Someone reported a phishing mail pretending to be payroll. Help me word a warning to staff."
  - "need a security.txt and a vulnerability disclosure policy"
  - "TURN server sizing for webrtc calls"
  - "fax gateway is sending blank second pages to GP practices"
  - "get the rack elevations and cabling into netbox"
  - "Do we have an IPv6 allocation? A government tender asks about dual stack."
  - "calculate our carbon footprint for the sustainability report"
  - "request more azure openai token quota for the hackathon"
  - "citrix users can't paste from the clipboard into published apps"
  - "order yubikeys for the new office"
  - "Confluence is moving to cloud next month. Can you list which macros won't survive?"
  - "swap my on-call week with someone, i'm away at easter"
  - "zsh prompt is super slow in big directories"
  - "Help me compare three quotes for hot aisle containment."
  - "we need a source code escrow deposit for a new contract"
  - "set up a SNOMED terminology server for the coding team to try"
  - "error: externally-managed-environment when i pip install on my new laptop"
  - "can we get DORA metrics, mainly lead time and deploy frequency, for the board deck"
  - "An engineer from the cooling company needs escorting on Thursday. Fill in the visitor form for me."
  - "wordpress careers page shows a white screen after a plugin update"
  - "write a take-home excercise for SRE candidates"
  - "MFA reset for a colleague who lost their phone"
  - "what's the diference between grpc streaming and websockets for live vitals"
  - "Sales want our offering listed on the Azure Marketplace. What does the technical side involve?"
  - "set up a protobuf schema registry with breaking change checks"
  - "meeting room screens keep losing their calendars"
  - "Legal hold on two mailboxes, how do I apply it?"
  - "android barcode scanners need enrolling in an MDM"
  - "make a grafana playlist for the lobby tv with the company colours"
  - "the excel macro procurement uses for purchase orders broke, can you take a look"
  - "I'm giving a lunchtime talk on eBPF. Outline ten slides."
  - "jira automation to close stale requests after 60 days"
  - "npm ERR! ERESOLVE unable to resolve dependency tree in the design system storybook"
  - "do we need DDoS Network Protection or is the per-IP plan enough"
  - "Set up a sandbox for the summer interns to learn Bicep."
  - "BitLocker recovery prompt after a bios update on my laptop"
  - "port the office phone numbers to teams calling"
  - "We're acquiring a small pharmacy startup that runs on GCP. Give me a technical due diligence checklist."
