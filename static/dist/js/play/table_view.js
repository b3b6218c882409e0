var z=globalThis,K=s=>s,B=z.trustedTypes,X=B?B.createPolicy("lit-html",{createHTML:s=>s}):void 0,F="$lit$",g=`lit$${Math.random().toFixed(9).slice(2)}$`,G="?"+g,yt=`<${G}>`,T=document,D=()=>T.createComment(""),P=s=>s===null||typeof s!="object"&&typeof s!="function",Q=Array.isArray,rt=s=>Q(s)||typeof s?.[Symbol.iterator]=="function",Y=`[ 	
\f\r]`,E=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,tt=/-->/g,et=/>/g,x=RegExp(`>|${Y}(?:([^\\s"'>=/]+)(${Y}*=${Y}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),st=/'/g,it=/"/g,ot=/^(?:script|style|textarea|title)$/i,Z=s=>(t,...i)=>({_$litType$:s,strings:t,values:i}),Rt=Z(1),kt=Z(2),Ut=Z(3),H=Symbol.for("lit-noChange"),_=Symbol.for("lit-nothing"),nt=new WeakMap,b=T.createTreeWalker(T,129);function at(s,t){if(!Q(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return X!==void 0?X.createHTML(t):t}var lt=(s,t)=>{let i=s.length-1,n=[],e,r=t===2?"<svg>":t===3?"<math>":"",o=E;for(let l=0;l<i;l++){let a=s[l],c,u,h=-1,d=0;for(;d<a.length&&(o.lastIndex=d,u=o.exec(a),u!==null);)d=o.lastIndex,o===E?u[1]==="!--"?o=tt:u[1]!==void 0?o=et:u[2]!==void 0?(ot.test(u[2])&&(e=RegExp("</"+u[2],"g")),o=x):u[3]!==void 0&&(o=x):o===x?u[0]===">"?(o=e??E,h=-1):u[1]===void 0?h=-2:(h=o.lastIndex-u[2].length,c=u[1],o=u[3]===void 0?x:u[3]==='"'?it:st):o===it||o===st?o=x:o===tt||o===et?o=E:(o=x,e=void 0);let $=o===x&&s[l+1].startsWith("/>")?" ":"";r+=o===E?a+yt:h>=0?(n.push(c),a.slice(0,h)+F+a.slice(h)+g+$):a+g+(h===-2?l:$)}return[at(s,r+(s[i]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},w=class s{constructor({strings:t,_$litType$:i},n){let e;this.parts=[];let r=0,o=0,l=t.length-1,a=this.parts,[c,u]=lt(t,i);if(this.el=s.createElement(c,n),b.currentNode=this.el.content,i===2||i===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(e=b.nextNode())!==null&&a.length<l;){if(e.nodeType===1){if(e.hasAttributes())for(let h of e.getAttributeNames())if(h.endsWith(F)){let d=u[o++],$=e.getAttribute(h).split(g),A=/([.?@])?(.*)/.exec(d);a.push({type:1,index:r,name:A[2],strings:$,ctor:A[1]==="."?L:A[1]==="?"?R:A[1]==="@"?k:N}),e.removeAttribute(h)}else h.startsWith(g)&&(a.push({type:6,index:r}),e.removeAttribute(h));if(ot.test(e.tagName)){let h=e.textContent.split(g),d=h.length-1;if(d>0){e.textContent=B?B.emptyScript:"";for(let $=0;$<d;$++)e.append(h[$],D()),b.nextNode(),a.push({type:2,index:++r});e.append(h[d],D())}}}else if(e.nodeType===8)if(e.data===G)a.push({type:2,index:r});else{let h=-1;for(;(h=e.data.indexOf(g,h+1))!==-1;)a.push({type:7,index:r}),h+=g.length-1}r++}}static createElement(t,i){let n=T.createElement("template");return n.innerHTML=t,n}};function M(s,t,i=s,n){if(t===H)return t;let e=n!==void 0?i._$Co?.[n]:i._$Cl,r=P(t)?void 0:t._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(s),e._$AT(s,i,n)),n!==void 0?(i._$Co??=[])[n]=e:i._$Cl=e),e!==void 0&&(t=M(s,e._$AS(s,t.values),e,n)),t}var I=class{constructor(t,i){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=i}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:i},parts:n}=this._$AD,e=(t?.creationScope??T).importNode(i,!0);b.currentNode=e;let r=b.nextNode(),o=0,l=0,a=n[0];for(;a!==void 0;){if(o===a.index){let c;a.type===2?c=new S(r,r.nextSibling,this,t):a.type===1?c=new a.ctor(r,a.name,a.strings,this,t):a.type===6&&(c=new U(r,this,t)),this._$AV.push(c),a=n[++l]}o!==a?.index&&(r=b.nextNode(),o++)}return b.currentNode=T,e}p(t){let i=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,i),i+=n.strings.length-2):n._$AI(t[i])),i++}},S=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,i,n,e){this.type=2,this._$AH=_,this._$AN=void 0,this._$AA=t,this._$AB=i,this._$AM=n,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,i=this._$AM;return i!==void 0&&t?.nodeType===11&&(t=i.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,i=this){t=M(this,t,i),P(t)?t===_||t==null||t===""?(this._$AH!==_&&this._$AR(),this._$AH=_):t!==this._$AH&&t!==H&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):rt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==_&&P(this._$AH)?this._$AA.nextSibling.data=t:this.T(T.createTextNode(t)),this._$AH=t}$(t){let{values:i,_$litType$:n}=t,e=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=w.createElement(at(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===e)this._$AH.p(i);else{let r=new I(e,this),o=r.u(this.options);r.p(i),this.T(o),this._$AH=r}}_$AC(t){let i=nt.get(t.strings);return i===void 0&&nt.set(t.strings,i=new w(t)),i}k(t){Q(this._$AH)||(this._$AH=[],this._$AR());let i=this._$AH,n,e=0;for(let r of t)e===i.length?i.push(n=new s(this.O(D()),this.O(D()),this,this.options)):n=i[e],n._$AI(r),e++;e<i.length&&(this._$AR(n&&n._$AB.nextSibling,e),i.length=e)}_$AR(t=this._$AA.nextSibling,i){for(this._$AP?.(!1,!0,i);t!==this._$AB;){let n=K(t).nextSibling;K(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},N=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,i,n,e,r){this.type=1,this._$AH=_,this._$AN=void 0,this.element=t,this.name=i,this._$AM=e,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=_}_$AI(t,i=this,n,e){let r=this.strings,o=!1;if(r===void 0)t=M(this,t,i,0),o=!P(t)||t!==this._$AH&&t!==H,o&&(this._$AH=t);else{let l=t,a,c;for(t=r[0],a=0;a<r.length-1;a++)c=M(this,l[n+a],i,a),c===H&&(c=this._$AH[a]),o||=!P(c)||c!==this._$AH[a],c===_?t=_:t!==_&&(t+=(c??"")+r[a+1]),this._$AH[a]=c}o&&!e&&this.j(t)}j(t){t===_?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},L=class extends N{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===_?void 0:t}},R=class extends N{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==_)}},k=class extends N{constructor(t,i,n,e,r){super(t,i,n,e,r),this.type=5}_$AI(t,i=this){if((t=M(this,t,i,0)??_)===H)return;let n=this._$AH,e=t===_&&n!==_||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,r=t!==_&&(n===_||e);e&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},U=class{constructor(t,i,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=i,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){M(this,t)}},ht={M:F,P:g,A:G,C:1,L:lt,R:I,D:rt,V:M,I:S,H:N,N:R,U:k,B:L,F:U},xt=z.litHtmlPolyfillSupport;xt?.(w,S),(z.litHtmlVersions??=[]).push("3.3.3");var $t={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ct=s=>(...t)=>({_$litDirective$:s,values:t}),V=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,i,n){this._$Ct=t,this._$AM=i,this._$Ci=n}_$AS(t,i){return this.update(t,i)}update(t,i){return this.render(...i)}};var{I:bt}=ht,dt=s=>s;var pt=()=>document.createComment(""),C=(s,t,i)=>{let n=s._$AA.parentNode,e=t===void 0?s._$AB:t._$AA;if(i===void 0){let r=n.insertBefore(pt(),e),o=n.insertBefore(pt(),e);i=new bt(r,o,s,s.options)}else{let r=i._$AB.nextSibling,o=i._$AM,l=o!==s;if(l){let a;i._$AQ?.(s),i._$AM=s,i._$AP!==void 0&&(a=s._$AU)!==o._$AU&&i._$AP(a)}if(r!==e||l){let a=i._$AA;for(;a!==r;){let c=dt(a).nextSibling;dt(n).insertBefore(a,e),a=c}}}return i},y=(s,t,i=s)=>(s._$AI(t,i),s),Tt={},ut=(s,t=Tt)=>s._$AH=t,At=s=>s._$AH,O=s=>{s._$AR(),s._$AA.remove()};var _t=(s,t,i)=>{let n=new Map;for(let e=t;e<=i;e++)n.set(s[e],e);return n},j=ct(class extends V{constructor(s){if(super(s),s.type!==$t.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,i){let n;i===void 0?i=t:t!==void 0&&(n=t);let e=[],r=[],o=0;for(let l of s)e[o]=n?n(l,o):o,r[o]=i(l,o),o++;return{values:r,keys:e}}render(s,t,i){return this.dt(s,t,i).values}update(s,[t,i,n]){let e=At(s),{values:r,keys:o}=this.dt(t,i,n);if(!Array.isArray(e))return this.ut=o,r;let l=this.ut??=[],a=[],c,u,h=0,d=e.length-1,$=0,A=r.length-1;for(;h<=d&&$<=A;)if(e[h]===null)h++;else if(e[d]===null)d--;else if(l[h]===o[$])a[$]=y(e[h],r[$]),h++,$++;else if(l[d]===o[A])a[A]=y(e[d],r[A]),d--,A--;else if(l[h]===o[A])a[A]=y(e[h],r[A]),C(s,a[A+1],e[h]),h++,A--;else if(l[d]===o[$])a[$]=y(e[d],r[$]),C(s,e[h],e[d]),d--,$++;else if(c===void 0&&(c=_t(o,$,A),u=_t(l,h,d)),c.has(l[h]))if(c.has(l[d])){let v=u.get(o[$]),W=v!==void 0?e[v]:null;if(W===null){let J=C(s,e[h]);y(J,r[$]),a[$]=J}else a[$]=y(W,r[$]),C(s,e[h],W),e[v]=null;$++}else O(e[d]),d--;else O(e[h]),h++;for(;$<=A;){let v=C(s,a[A+1]);y(v,r[$]),a[$++]=v}for(;h<=d;){let v=e[h++];v!==null&&O(v)}return this.ut=o,ut(s,a),H}});import{html as p,nothing as m}from"../shared/html.js";import{count as Ht,face as q,laid as vt,laidThrees as mt}from"./card_view.js";import{nextSort as Mt,orderedHand as Nt}from"./hand_order.js";import{state as f}from"./state.js";var Ct=6,Et=14,ft=15,Pt=matchMedia("(max-width: 40rem)");function te(s){let{own:t,lesson:i,result:n,record:e}=s,r=s.sides.filter(({number:o})=>o!==t?.side);return p`
    ${i?p`<p id="lesson" class="lesson" data-say>${i}</p>`:m}
    ${n?p`<div id="result" class="result" .innerHTML=${n.html}></div>`:m}
    ${e&&s.is_over?p`<div class="card" .innerHTML=${e}></div>`:m}
    <div id="others" class="others">
      <ul class="players" aria-label=${t?"The other players":"The players"}>${s.players.map(wt)}</ul>
      <div class="their-melds">${r.map(o=>St(o,r.length===1))}</div>
    </div>
    ${Dt(s)} ${t?[Bt(s,s.sides[t.side]),It(t)]:m}`}function ee({own:s,sides:t,result:i}){let n=(e,r)=>p`<span><span>${e}</span> <b>${i?.totals[r]??t[r].total}</b></span>`;return s?t.length>2?n("You",s.side):[s.side,1-s.side].map(e=>n(t[e].name,e)):"Watching"}function wt({seat:s,name:t,side:i,holds:n,is_partner:e,has_turn:r,presence:o}){let l=[...t],a=l.length>ft?`${l.slice(0,ft-1).join("")}…`:t,c=o==="here"?p`<span class="unseen">here</span>`:o?.replace("stand-in","computer");return p`<li class="colour-${i} ${r&&!f.screen.lesson?"has-turn":""}"
    data-seat=${s} data-name=${t} data-presence=${o??m}>
    <b>${a} ${e?p`<span class="partner">partner</span>`:m}</b> ${n}
    ${o?p`<span class="presence">${c}</span>`:m}
  </li>`}function St(s,t){function i(n,e){let r=`${s.number}/${n.place}`,o=vt(n,f.fanned===r,e);return n.book?p`<button type="button" class="meld" aria-label=${n.description}
      aria-expanded=${f.fanned===r} data-fan=${r}>${o}</button>`:p`<span class="meld" role="img" aria-label=${n.description}>${o}</span>`}return p`<section class="melds">
    <div class="label">
      <h2>${t?"Their melds":p`${s.name} <span>${s.total}</span>`}</h2>
      <p>${s.progress}</p>
    </div>
    ${gt(s,i,!t)}
  </section>`}function Bt({ready:s,players:t},i){let n=(e,r)=>p`<label class="meld ${s?"ready":""}"><input id="meld-${e.place}"
    type="checkbox" name="onto" value=${e.place} aria-label="${e.description}${s?", ready":""}"
    .checked=${f.onto===e.place}>${vt(e,f.onto===e.place,r)}</label>`;return p`<section id="ours" class="melds ours">
    <div class="label">
      <h2>${t.some(({is_partner:e})=>e)?"Our":"Your"} melds</h2>
      <p class=${s?"so-far":""} ?data-say=${s}>${i.progress}</p>
    </div>
    ${gt(i,n,!1)}
  </section>`}function gt({number:s,melds:t,red_threes:i,black_threes:n},e,r){let o=r||t.length>Ct&&Pt.matches;return p`<div class="cards ${o?"tight":""}" data-side=${s}>
    ${j(t,({place:l})=>l,l=>e(l,o))}
    ${mt(i,"red")}${mt(n,"black")}
  </div>`}function Dt({stock:s,pile:t,latest:i,status:n,lesson:e}){let r=i.reduce((l,a)=>l+Math.ceil(a.length/(innerWidth<375?22:32)),0),o=i.length||e?i.slice(r>3?-1:0):[n];return p`<div id="middle" class="middle">
    <span class="stock" data-press="draw" role="img" aria-label="The stock: ${s} cards"><span>${s}</span></span>
    <span class="pile" data-press="take" role="img" aria-label=${t.description}>
      ${j(t.cards,(l,a)=>`${l}-${t.size-t.cards.length+a}`,l=>q(l))}
      ${t.size?Ht(`${t.size}${t.is_frozen?" frozen":""}`):m}
    </span>
    <p class="latest">${o.map(l=>p`<span>${l}</span>`)}</p>
  </div>`}function It({bottoms:s,to_come:t}){let[i,n,e]=[Nt(),Mt(),f.dragged?.from],r=e?[...i].sort((l,a)=>e.indexOf(l.key)-e.indexOf(a.key)):i,o=f.screen.has_turn&&!f.screen.lesson;return p`<section id="hand" class="hand">
    <div class="label">
      <h2>Your hand <span id="to-come">${t}</span></h2>
      ${o?p`<p class="own-turn">Your turn</p>`:m}
      ${n?p`<button id="sort" type="button">Sort by ${n}</button>`:m}
    </div>
    <div class="cards ${i.length>Et?"many":""}" data-hand>
      ${s.map((l,a)=>p`<span class="meld" data-press="choose ${a+1}" data-card=${l}>${q(l)}</span>`)}
      ${j(r,({key:l})=>l,l=>Lt(l,e?i.indexOf(l):0))}
    </div>
  </section>`}var Lt=({card:s,key:t,name:i,is_new:n},e)=>p`<label class="held ${n?"new":""} ${f.dragged?.key===t?"dragged":""}"
    data-card=${s} data-key=${t} .style=${`order: ${e}`}><input id="card-${t}" type="checkbox" name="card"
    value=${s} aria-label="${i}${n?", new":""}" .checked=${f.chosen.has(t)}>${q(s)}</label>`;export{Pt as narrow,te as places,ee as totals};
/*! Bundled license information:

lit-html/lit-html.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
