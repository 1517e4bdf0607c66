/*
 * 题目：奇怪的电梯
 * 思路：深搜 + 剪枝，记录到每一层的最少次数 { 不剪枝会超时！}
 */
#include<bits/stdc++.h>//万能头
using namespace std;
int n,a,b;//楼层数，起点，终点
int lou[205],cishu[205];//每层的数字；最少按键次数
void sou(int ceng/*当前楼层*/,int bu/*已按次数*/){
	cishu[ceng]=bu;//更新答案
	int shang=ceng+lou[ceng],xia=ceng-lou[ceng];
	if(shang<=n&&bu+1<cishu[shang])//向上，注意“越界”
		sou(shang,bu+1);
	if(xia>=1&&bu+1<cishu[xia])//向下
		sou(xia,bu+1);
	//cout<<"ceng="<<ceng<<endl;
	return;
}
int main(){
	//freopen("lift.in","r",stdin);
	//freopen("lift.out","w",stdout);
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++){
		cin>>lou[i];
		cishu[i]=9999;//初始化为无穷大
	}
	sou(a,0);
	if(cishu[b]==9999)cout<<-1;//到不了
	else cout<<cishu[b];
	return 0;//完结撒花
}
