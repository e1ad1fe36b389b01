<ac:layout><ac:layout-section ac:type="single"><ac:layout-cell>
<h1>Failover&nbsp;&mdash; <em>database</em></h1>
<ac:structured-macro ac:name="toc" />
<p>See <ac:link><ri:page ri:content-title="On-call &amp; paging" /><ac:plain-text-link-body><![CDATA[who to call]]></ac:plain-text-link-body></ac:link>
and <ac:structured-macro ac:name="jira"><ac:parameter ac:name="key">OPS-12</ac:parameter></ac:structured-macro>
by <time datetime="2030-01-31" />.<br/><ac:image><ri:attachment ri:filename="topology.png" /></ac:image></p>
<ac:structured-macro ac:name="warning"><ac:rich-text-body><p>Not on <strong>Fridays </strong>please.</p></ac:rich-text-body></ac:structured-macro>
<ac:structured-macro ac:name="code"><ac:parameter ac:name="language">bash</ac:parameter><ac:plain-text-body><![CDATA[psql <<EOF > out
  select '```', a[b[1]]]]><![CDATA[>2;
EOF]]></ac:plain-text-body></ac:structured-macro>
<table><colgroup><col /><col /><col /></colgroup><tbody>
<tr><th><p>Region</p></th><th>Host</th><th>Check</th></tr>
<tr><td rowspan="2">eu</td><td>db-1</td><td><code>ps  | wc</code></td></tr>
<tr><td>db-2</td><td><ul><li>ping</li><li>dig</li></ul></td></tr>
<tr><td colspan="2">anywhere</td><td>none</td></tr>
</tbody></table>
<ac:task-list><ac:task><ac:task-id>1</ac:task-id><ac:task-status>complete</ac:task-status><ac:task-body>Tell support</ac:task-body></ac:task></ac:task-list>
</ac:layout-cell></ac:layout-section></ac:layout>
