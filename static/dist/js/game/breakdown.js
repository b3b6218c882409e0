import{kindOf as c}from"../engine/scoring.js";import{formatNumber as a,signed as m}from"../engine/words.js";import{fragmentOf as f,html as e}from"../shared/html.js";import{part as i}from"../shared/page_parts.js";function y(t,n){let r=e`<b class="figure">${t?a(t.total):"–"}</b>
    <span class="quiet parts">${t?b(t):n}</span>`;i("#entry-total").replaceChildren(f(r))}function b({base:t,count:n,adjustment:r,lines:o}){return t===null||n===null?o.length>1?"in all":"as typed":e`<span>base ${a(t)},</span> <span>count ${a(n)}${r?",":""}</span>
    ${r?e`<span>adjusted ${m(r)}</span>`:""}`}function C(t,n,r,o){if(!t||!n)return i("#entry-lines").replaceChildren();let u=n.lines.map(({key:l,label:p,points:$})=>s(r[l]?e`${p}<br><span class="quiet">${r[l]}</span>`:p,a($))),d=e`<table class="lines">
    <tbody>${u}${t.went_out&&c(t)!=="itemised"?s("Went out","included","quiet"):""}</tbody>
    <tfoot>${s(o?"So far":"Round score",a(n.total))}</tfoot>
  </table>`;i("#entry-lines").replaceChildren(f(d))}var s=(t,n,r="figure")=>e`<tr><th scope="row">${t}</th> <td class=${r}>${n}</td></tr>`;export{C as drawLines,y as drawTotal};
